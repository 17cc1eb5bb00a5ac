"""Practice in the page: what the site needs to check exercises in a browser, under Pyodide."""
