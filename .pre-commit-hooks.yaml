- id: tenpin-validate
  name: tenpin validate
  description: Checks bowling scores and their recorded totals. It needs tenpin on the PATH.
  entry: tenpin validate --lenient --quiet
  language: system
  files: (?i)\.(csv|tsv|xlsx|xlsm|ods)$
- id: tenpin-fmt
  name: tenpin fmt
  description: Shows the games that are not strict cards. It needs tenpin on the PATH.
  entry: tenpin fmt --diff --skip-other-text
  language: system
  files: (?i)\.txt$
