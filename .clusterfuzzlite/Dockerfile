FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    libcli11-dev libfmt-dev libhwy-dev libpugixml-dev nlohmann-json3-dev zip
COPY . $SRC/tenpin
WORKDIR $SRC/tenpin
COPY .clusterfuzzlite/build.sh $SRC/
