name: fadao

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      FADAO_DATABASE: /data/fadao.db
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    logging:
      driver: local # which rotates the log

volumes:
  data:
