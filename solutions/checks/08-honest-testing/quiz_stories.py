"""Data with groups inside groups, for the family which_split."""

from typing import NamedTuple

from autograder.checks import Text


class Source(NamedTuple):
    data: Text
    uses: list[Text]  # in which only the rows are new; the small groups too; the large ones too
    units: list[Text]  # a row, a small group and a large one; masculine in Hebrew

    def split(self, level: int) -> Text:
        if level == 0:
            words = Text(
                "Split at random: put each {unit} in a random fold.",
                "חלוקה אקראית: מגרילים fold לכל {unit}.",
            )
        else:
            words = Text(
                "Split by {unit}: keep each {unit} in one fold.",
                "חלוקה לפי {unit}: כל {unit} ב-fold אחד בלבד.",
            )
        return words.format(unit=self.units[level])


SOURCES = [
    Source(
        Text(
            "A model reads handwriting. The data has {large} schools, {small} pupils in each, and "
            "{rows} pages by each pupil.",
            "מפתחים מודל לפענוח כתב יד. הנתונים נאספו ב-{large} בתי ספר: {small} תלמידים מכל בית "
            "ספר, ו-{rows} דפים מכל תלמיד.",
        ),
        [
            Text(
                "It will read the remaining pages of these very pupils, from the same term.",
                "המודל יפענח את שאר הדפים של אותם תלמידים, מאותה תקופה.",
            ),
            Text(
                "It will serve pupils who join these schools.",
                "המודל ישמש תלמידים שיצטרפו לבתי הספר האלה.",
            ),
            Text("It will be sold to other schools.", "המודל יימכר לבתי ספר אחרים."),
        ],
        [Text("page", "דף"), Text("pupil", "תלמיד"), Text("school", "בית ספר")],
    ),
    Source(
        Text(
            "A model classifies cells. The data has {large} hospitals, {small} patients in each, "
            "and {rows} cells from each patient's biopsy.",
            "מפתחים מודל לסיווג תאים. הנתונים נאספו ב-{large} בתי חולים: {small} מטופלים מכל בית "
            "חולים, ו-{rows} תאים מהביופסיה של כל מטופל.",
        ),
        [
            Text(
                "It will label the cells of these biopsies that nobody had time for.",
                "המודל יסווג תאים נוספים מאותן ביופסיות: התאים שאיש לא הספיק לבדוק.",
            ),
            Text(
                "It will examine whoever comes to these hospitals next.",
                "המודל ישמש לבדיקת המטופלים הבאים שיגיעו לבתי החולים האלה.",
            ),
            Text(
                "It will be installed in hospitals abroad.", "המודל יותקן בבתי חולים במדינות אחרות."
            ),
        ],
        [Text("cell", "תא"), Text("patient", "מטופל"), Text("hospital", "בית חולים")],
    ),
    Source(
        Text(
            "A model spots diseased leaves. The data has {large} orchards, {small} trees in each, "
            "and {rows} leaves from each tree.",
            "מפתחים מודל לזיהוי עלים חולים. הנתונים נאספו ב-{large} מטעים: {small} עצים מכל מטע, "
            "ו-{rows} עלים מכל עץ.",
        ),
        [
            Text(
                "It will check more leaves that were picked from those trees on the same day.",
                "המודל יבדוק עלים נוספים שנקטפו מאותם עצים באותו יום.",
            ),
            Text(
                "It will check the trees of these orchards that were not sampled.",
                "המודל יבדוק, באותם מטעים, את העצים שלא נדגמו.",
            ),
            Text(
                "It will be an app for other orchards, all over the country.",
                "המודל ישולב באפליקציה שתשמש מטעים אחרים, בכל הארץ.",
            ),
        ],
        [Text("leaf", "עלה"), Text("tree", "עץ"), Text("orchard", "מטע")],
    ),
    Source(
        Text(
            "A model finds fouls in football. The data has {large} stadiums, {small} matches in "
            "each, and {rows} clips from each match.",
            "מפתחים מודל לזיהוי עבירות בכדורגל. הנתונים נאספו ב-{large} אצטדיונים: {small} משחקים "
            "מכל אצטדיון, ו-{rows} קטעי וידאו מכל משחק.",
        ),
        [
            Text(
                "It will go through the clips of these matches that are still unlabelled.",
                "המודל יעבור על קטעים נוספים מאותם משחקים: הקטעים שעדיין אין להם תווית.",
            ),
            Text(
                "It will go through other matches that were filmed in these stadiums.",
                "המודל יעבור על משחקים אחרים שצולמו באצטדיונים האלה.",
            ),
            Text(
                "It will serve a league that plays elsewhere.",
                "המודל ישמש ליגה שמשחקיה נערכים באצטדיונים אחרים.",
            ),
        ],
        [Text("clip", "קטע"), Text("match", "משחק"), Text("stadium", "אצטדיון")],
    ),
    Source(
        Text(
            "A model finds potholes. The data has {large} towns, {small} streets in each, and "
            "{rows} photos of each street.",
            "מפתחים מודל לזיהוי בורות בכביש. הנתונים נאספו ב-{large} יישובים: {small} רחובות מכל "
            "יישוב, ו-{rows} צילומים מכל רחוב.",
        ),
        [
            Text(
                "It will sort the rest of the photos from those drives down those streets.",
                "המודל ימיין את שאר הצילומים מאותן נסיעות, באותם רחובות.",
            ),
            Text(
                "It will survey the streets of these towns that were left out.",
                "המודל יסרוק, באותם יישובים, את הרחובות שלא צולמו.",
            ),
            Text(
                "It will be offered to councils that took no part.",
                "המודל יוצע ליישובים שלא השתתפו באיסוף הנתונים.",
            ),
        ],
        [Text("photo", "צילום"), Text("street", "רחוב"), Text("town", "יישוב")],
    ),
    Source(
        Text(
            "A model finds faults in motors by their sound. The data has {large} factories, "
            "{small} motors in each, and {rows} sound clips from one run of each motor.",
            "מפתחים מודל לזיהוי תקלות במנועים לפי הרעש שלהם. הנתונים נאספו ב-{large} מפעלים: "
            "{small} מנועים מכל מפעל, ו-{rows} קטעי שמע מהפעלה אחת של כל מנוע.",
        ),
        [
            Text(
                "It will label the other clips that were cut from those runs.",
                "המודל יסווג את שאר הקטעים שהוקלטו באותן הפעלות.",
            ),
            Text(
                "It will listen to the other motors of these factories.",
                "המודל יבדוק את שאר המנועים במפעלים האלה.",
            ),
            Text(
                "It will be installed in factories that gave no data.",
                "המודל יותקן במפעלים שלא סיפקו נתונים.",
            ),
        ],
        [Text("clip", "קטע"), Text("motor", "מנוע"), Text("factory", "מפעל")],
    ),
]
