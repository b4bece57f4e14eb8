# Any Debian-like pair will do, as long as the second has a C library as new as the first's.
ARG BUILD_IMAGE=docker.io/library/rust:1.95-slim-bookworm
ARG RUN_IMAGE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --bin gomoku

FROM ${RUN_IMAGE}
# The certificates are for NATS over TLS.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin gomoku \
    && install -d -o gomoku -g gomoku /var/lib/gomoku
COPY --from=build /src/target/release/gomoku /usr/local/bin/gomoku
USER 10001
ENV GOMOKU_DIR=/var/lib/gomoku
# Holds keys/ and data/.
VOLUME /var/lib/gomoku
EXPOSE 2222
ENTRYPOINT ["gomoku"]
