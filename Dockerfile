FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

# The image holds no PostgreSQL, so it needs DATABASE_URL.
FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 BACKUP_DIR=/backups
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/bin bin
COPY --from=build /app/dist dist
RUN ln -s /app/bin/hoiban.js /usr/local/bin/hoiban && install -d -o node -m 700 /backups
USER node
EXPOSE 3000
ENTRYPOINT ["hoiban"]
CMD ["start"]
