FROM node:24-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-bookworm-slim
WORKDIR /opt/pats
RUN --mount=from=pack,source=/tmp,target=/packed \
  npm install --ignore-scripts --no-audit --no-fund /packed/pats-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /site
ENV PATH=/opt/pats/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000
USER node
WORKDIR /site
VOLUME /site
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["pats"]
CMD ["serve"]
