# Untested: this file has not been built with Docker. It installs the same tarball that CI checks, and needs BuildKit.

FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:22-slim
# The embedding library would fetch support for graphics cards, which is not used.
RUN --mount=from=build,source=/tmp,target=/packed \
    ONNXRUNTIME_NODE_INSTALL=skip npm install --global --no-audit --no-fund /packed/beatdebate-*.tgz \
    && npm cache clean --force \
    && install --directory --owner node --group node /data
USER node
# This HOST makes the app invitation-only. Open the link that start-up prints, or pass --env ACCESS=open.
ENV HOST=0.0.0.0 PORT=3000 BEATDEBATE_HOME=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Run with --init, so that `docker stop` is heard at once.
ENTRYPOINT ["beatdebate"]
CMD ["serve"]
