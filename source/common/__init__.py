"""Data and drawing that several lessons share. Public: it goes into every lessonkit.zip."""
