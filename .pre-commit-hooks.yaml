# A changed source makes a figure stale in a page that the commit does not touch, so the whole project is checked.
- id: hearsay
  name: hearsay check
  description: Check every cited figure against its source
  entry: hearsay check
  language: python
  pass_filenames: false
  always_run: true
