"""The MkDocs plugin: the only code that imports MkDocs and Material."""
