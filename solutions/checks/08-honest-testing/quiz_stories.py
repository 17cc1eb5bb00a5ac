"""Data with groups inside groups, for the family which_split."""

from typing import NamedTuple

from autograder.checks import Text


class Source(NamedTuple):
    data: Text
    uses: list[Text]  # in which only the rows are new; the small groups too; the large ones too
    splits: list[Text]  # that fit them, in the same order


def _splits(rows: Text, small: Text, large: Text) -> list[Text]:
    whole = Text("Keep each {group} in one fold.", "משאירים כל {group} ב-fold אחד.")
    dealt = Text("Deal the {rows} out at random.", "מחלקים את {rows} באקראי.")
    return [dealt.format(rows=rows), whole.format(group=small), whole.format(group=large)]


SOURCES = [
    Source(
        Text(
            "A model reads handwriting. The data has {large} schools, {small} pupils in each, and "
            "{rows} pages by each pupil.",
            "מודל מפענח כתב יד. בנתונים יש {large} בתי ספר, {small} תלמידים בכל אחד, ו-{rows} דפים "
            "מכל תלמיד.",
        ),
        [
            Text(
                "It will read the remaining pages of these very pupils, from the same term.",
                "המודל יפענח את שאר הדפים של אותם תלמידים, מאותה תקופה.",
            ),
            Text(
                "It will serve pupils who join these schools.",
                "המודל ישרת תלמידים שיצטרפו לבתי הספר האלה.",
            ),
            Text("It will be sold to other schools.", "המודל יימכר לבתי ספר אחרים."),
        ],
        _splits(Text("pages", "הדפים"), Text("pupil", "תלמיד"), Text("school", "בית ספר")),
    ),
    Source(
        Text(
            "A model classifies cells. The data has {large} hospitals, {small} patients in each, "
            "and {rows} cells from each patient's biopsy.",
            "מודל מסווג תאים. בנתונים יש {large} בתי חולים, {small} מטופלים בכל אחד, ו-{rows} תאים "
            "מהביופסיה של כל מטופל.",
        ),
        [
            Text(
                "It will label the cells of these biopsies that nobody had time for.",
                "המודל יסווג את שאר התאים באותן ביופסיות, שאיש לא הספיק לבדוק.",
            ),
            Text(
                "It will examine whoever comes to these hospitals next.",
                "המודל יבדוק את מי שיגיעו מעכשיו לבתי החולים האלה.",
            ),
            Text(
                "It will be installed in hospitals abroad.", "המודל יותקן בבתי חולים במדינות אחרות."
            ),
        ],
        _splits(Text("cells", "התאים"), Text("patient", "מטופל"), Text("hospital", "בית חולים")),
    ),
    Source(
        Text(
            "A model spots diseased leaves. The data has {large} orchards, {small} trees in each, "
            "and {rows} leaves from each tree.",
            "מודל מזהה עלים חולים. בנתונים יש {large} מטעים, {small} עצים בכל אחד, ו-{rows} עלים "
            "מכל עץ.",
        ),
        [
            Text(
                "It will check more leaves that were picked from those trees on the same day.",
                "המודל יבדוק עוד עלים, שנקטפו מאותם עצים באותו יום.",
            ),
            Text(
                "It will check the trees of these orchards that were not sampled.",
                "המודל יבדוק את העצים שלא נדגמו במטעים האלה.",
            ),
            Text(
                "It will be an app for growers all over the country.",
                "המודל ישולב באפליקציה לחקלאים בכל הארץ.",
            ),
        ],
        _splits(Text("leaves", "העלים"), Text("tree", "עץ"), Text("orchard", "מטע")),
    ),
    Source(
        Text(
            "A model finds fouls in football. The data has {large} stadiums, {small} matches in "
            "each, and {rows} clips from each match.",
            "מודל מזהה עבירות בכדורגל. בנתונים יש {large} אצטדיונים, {small} משחקים בכל אחד, "
            "ו-{rows} קטעי וידאו מכל משחק.",
        ),
        [
            Text(
                "It will go through the clips of these matches that are still unlabelled.",
                "המודל יעבור על הקטעים מאותם משחקים שעדיין אין להם תווית.",
            ),
            Text(
                "It will go through other matches that were filmed in these stadiums.",
                "המודל יעבור על משחקים אחרים שצולמו באצטדיונים האלה.",
            ),
            Text(
                "It will serve a league that plays elsewhere.",
                "המודל ישרת ליגה שמשחקת במקומות אחרים.",
            ),
        ],
        _splits(Text("clips", "הקטעים"), Text("match", "משחק"), Text("stadium", "אצטדיון")),
    ),
    Source(
        Text(
            "A model finds potholes. The data has {large} towns, {small} streets in each, and "
            "{rows} photos of each street.",
            "מודל מזהה בורות בכביש. בנתונים יש {large} יישובים, {small} רחובות בכל אחד, ו-{rows} "
            "תמונות מכל רחוב.",
        ),
        [
            Text(
                "It will sort the rest of the photos from those drives down those streets.",
                "המודל ימיין את שאר התמונות שצולמו באותן נסיעות, באותם רחובות.",
            ),
            Text(
                "It will survey the streets of these towns that were left out.",
                "המודל יסרוק את הרחובות שלא צולמו ביישובים האלה.",
            ),
            Text(
                "It will be offered to councils that took no part.",
                "המודל יוצע לרשויות שלא השתתפו באיסוף.",
            ),
        ],
        _splits(Text("photos", "התמונות"), Text("street", "רחוב"), Text("town", "יישוב")),
    ),
]
