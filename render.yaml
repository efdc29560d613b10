# A Blueprint for Render: see docs/deploying.md.
services:
  - type: web
    name: pats
    runtime: docker
    # The embedded database needs more than the smallest plan's 512 MB.
    plan: standard
    healthCheckPath: /healthz
    disk:
      name: site
      mountPath: /site
      sizeGB: 1
    envVars:
      - key: PORT
        value: "3000"
      - key: PATS_PUBLIC_URL
        fromService:
          type: web
          name: pats
          envVarKey: RENDER_EXTERNAL_HOSTNAME
      # Requests pass through Cloudflare and then Render's own proxy, so X-Forwarded-For does not end with the visitor.
      - key: PATS_ADDRESS_HEADER
        value: CF-Connecting-IP
