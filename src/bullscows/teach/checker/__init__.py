"""The checker of pupils' programs. It runs their code, so the web server never imports it."""
