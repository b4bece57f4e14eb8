# NATS_PASSWORD=… docker compose -f packaging/cluster/compose.yaml up -d --build
name: gomoku-cluster

x-part: &part
  build: ../..
  restart: unless-stopped
  depends_on: [nats]
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]

x-settings: &settings
  GOMOKU_NATS: nats://gomoku:${NATS_PASSWORD:?set it to some random letters}@nats:4222

services:
  balancer:
    image: haproxy:lts-alpine
    restart: unless-stopped
    ports: ["2222:2222"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    networks:
      default:
        ipv4_address: 172.29.0.2

  gateway:
    <<: *part
    deploy:
      replicas: 2
    environment:
      <<: *settings
      GOMOKU_ROLE: gateway
      GOMOKU_TRUSTED_PROXIES: 172.29.0.2
      GOMOKU_PUBLIC_ADDRESS: ${GOMOKU_PUBLIC_ADDRESS:-localhost:2222}
      GOMOKU_MAX_CONNECTIONS: 10000
    # Only keys/, for the host key.
    volumes: ["gateways:/var/lib/gomoku"]

  lobby:
    <<: *part
    environment:
      <<: *settings
      GOMOKU_ROLE: lobby
    volumes: ["lobby:/var/lib/gomoku"]

  engine:
    <<: *part
    environment:
      <<: *settings
      GOMOKU_ROLE: engine

  nats:
    image: nats:2
    restart: unless-stopped
    command: [--user, gomoku, --pass, "${NATS_PASSWORD}"]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.0.0/24
          ip_range: 172.29.0.128/25

volumes:
  gateways:
  lobby:
