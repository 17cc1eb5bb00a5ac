"""The site: the lessons as static pages that work from a folder or from any host."""
