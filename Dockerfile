FROM node:22-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The image gets exactly what the npm package has, with the dependency versions of the lockfile.
RUN npm pack --pack-destination /tmp \
 && tar -xzf /tmp/throughline-*.tgz -C /tmp \
 && cp package-lock.json /tmp/package/ \
 && cd /tmp/package && npm ci --omit=dev --ignore-scripts

FROM node:22-trixie-slim
# The client tools are for `throughline backup` and `restore`. Debian 13 has those of PostgreSQL 17.
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates postgresql-client \
 && rm -rf /var/lib/apt/lists/* \
 && install -d -o node -g node /data
COPY --from=build --chown=node:node /tmp/package /app
RUN ln -s /app/bin/throughline.js /usr/local/bin/throughline
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
RUN throughline warm
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=120s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["throughline"]
CMD ["start"]
