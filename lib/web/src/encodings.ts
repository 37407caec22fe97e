// The encodings that people are offered, by the library's names for them.
export const encodings: Record<string, string> = {
  "utf-8": "Unicode (UTF-8)",
  cp1252: "Western European, American",
  cp1250: "Central European",
  cp1257: "Baltic",
  cp1251: "Cyrillic",
  cp1253: "Greek",
  cp1254: "Turkish",
  cp1255: "Hebrew",
  cp1256: "Arabic",
  cp932: "Japanese",
  cp949: "Korean",
  gbk: "Chinese, simplified",
  big5: "Chinese, traditional",
  "utf-16le": "Unicode (UTF-16)",
};
