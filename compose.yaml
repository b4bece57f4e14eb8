# docker compose up -d
services:
  gomoku:
    build: .
    restart: unless-stopped
    ports: ["2222:2222"]
    environment:
      GOMOKU_PUBLIC_ADDRESS: ${GOMOKU_PUBLIC_ADDRESS:-localhost:2222}
    volumes: ["gomoku:/var/lib/gomoku"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  gomoku:
