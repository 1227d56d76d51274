FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/playact \
    && pip --python /opt/playact/bin/python install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/playact /opt/playact
ENV PATH=/opt/playact/bin:$PATH
USER 65534:65534
EXPOSE 8080
HEALTHCHECK --interval=5s --timeout=3s --start-period=10s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8080); c.request('GET', '/_playact/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["playact", "serve", "--host", "0.0.0.0"]
CMD ["vikunja"]
