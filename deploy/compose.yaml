# PATS behind Caddy, which gets and renews the certificate by itself. In a clone of the repository:
#   echo DOMAIN=chat.example.com > deploy/.env
#   docker compose -f deploy/compose.yaml up -d --build
name: pats

services:
  pats:
    build: ..
    restart: unless-stopped
    # Turns in flight are finished first.
    stop_grace_period: 30s
    environment:
      # With an https address, PATS believes the proxy on its private network. Publish no port of this service.
      PATS_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=chat.example.com in deploy/.env}
    volumes:
      - site:/site

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "pats:3000"]
    depends_on:
      - pats
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  site:
  certificates:
