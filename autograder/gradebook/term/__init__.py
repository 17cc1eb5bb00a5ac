"""The term's grade: every lesson's Standings, joined by person and added up."""
