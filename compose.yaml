# No service restarts by itself: sessions live in memory, and a restart would drop them unnoticed.
x-stand-in: &stand-in
  build: .
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    # Taken from your shell. Without it the control API is closed, as a container listens beyond loopback.
    PLAYACT_CONTROL_TOKEN:

x-replica: &replica
  <<: *stand-in
  profiles: [replicas]
  command: ["${PLAYACT_SOURCE:-vikunja}", --allow-host, balancer]

services:
  vikunja:
    <<: *stand-in
    command: [vikunja, --allow-host, vikunja]
    ports: ["127.0.0.1:8080:8080"]

  # These rules come from a model of Shlink's documented API.
  shlink:
    <<: *stand-in
    command: [shlink, --allow-host, shlink]
    ports: ["127.0.0.1:8081:8080"]

  n8n:
    <<: *stand-in
    command: [n8n, --allow-host, n8n]
    ports: ["127.0.0.1:8082:8080"]

  replica-1: *replica
  replica-2: *replica

  balancer:
    image: haproxy:3.0-alpine
    profiles: [replicas]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      LISTEN: ":8080"
      REPLICA_1: replica-1:8080
      REPLICA_2: replica-2:8080
    volumes: ["./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ports: ["127.0.0.1:8090:8080"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/_playact/health"]
      interval: 5s
    depends_on:
      replica-1: {condition: service_healthy}
      replica-2: {condition: service_healthy}
