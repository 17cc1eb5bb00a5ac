"""Requirements as a client would put them, for the family which_metric."""

from autograder.checks import Text

METRICS = {
    "Recall": Text(
        "the share of the positive samples that are found",
        "שיעור הדוגמאות שסומנו מבין הדוגמאות החיוביות",
    ),
    "Precision": Text(
        "the share of the alarms that are right", "שיעור הדוגמאות החיוביות מבין הדוגמאות שסומנו"
    ),
    "Specificity": Text(
        "the share of the negative samples that raise no alarm",
        "שיעור הדוגמאות שלא סומנו מבין הדוגמאות השליליות",
    ),
    "Accuracy": Text(
        "the share of all the samples that are classified correctly",
        "שיעור הדוגמאות שסווגו נכון מבין כל הדוגמאות",
    ),
}

# The metric, the story, and what its percentage is taken of. Six of each metric stand together,
# so that the drill, which gets every third, has two of each.
STORIES = [
    (
        "Recall",
        Text(
            "A model flags cracked welds, {cases} welds a month. A second look is cheap and a "
            "burst pipe is not, so at least {target}% of the cracks must be sent for one.",
            "מודל בודק {cases} ריתוכים בחודש ומסמן את אלה שנראים סדוקים. בדיקה חוזרת עולה הרבה "
            "פחות מפיצוץ בצינור, ולכן לפחות {target}% מהריתוכים הסדוקים חייבים להישלח לבדיקה "
            "חוזרת.",
        ),
        Text("the welds that really are cracked", "הריתוכים שבאמת סדוקים"),
    ),
    (
        "Recall",
        Text(
            "A model flags signs of a disease in {cases} scans a year. Someone who is ill must "
            "have a chance of at least {target}% of being called back.",
            "מודל בודק {cases} צילומים בשנה ומסמן את אלה שמעלים חשד למחלה. הסיכוי שאדם חולה יוזמן "
            "להמשך בירור צריך להיות לפחות {target}%.",
        ),
        Text("the people who really are ill", "האנשים שבאמת חולים"),
    ),
    (
        "Recall",
        Text(
            "A model flags the documents that bear on a lawsuit, out of {cases}. Lawyers will "
            "discard any extras, but the court wants at least {target}% of the relevant ones "
            "handed over.",
            "מודל עובר על {cases} מסמכים ומסמן את אלה שנראים רלוונטיים לתביעה. עורכי הדין יסננו את "
            "המיותרים, אבל בית המשפט דורש לקבל לפחות {target}% מהמסמכים הרלוונטיים.",
        ),
        Text("the documents that really are relevant", "המסמכים שבאמת רלוונטיים"),
    ),
    (
        "Recall",
        Text(
            "A model flags smoke in {cases} forest photos a day. The rangers accept wasted trips, "
            "as long as at least {target}% of the photos that show a fire are flagged.",
            "מודל בודק {cases} תמונות יער ביום ומסמן את אלה שנראה בהן עשן. היערנים מוכנים לצאת "
            "לשטח לשווא, בתנאי שלפחות {target}% מהתמונות שיש בהן שרפה יסומנו.",
        ),
        Text("the photos that really show a fire", "התמונות שבאמת יש בהן שרפה"),
    ),
    (
        "Recall",
        Text(
            "A model checks {cases} jars of food a shift, and flags those with broken glass "
            "inside. Flagged jars are thrown away. Jars are cheap, and at least {target}% of the "
            "dangerous ones must be thrown away.",
            "מודל בודק {cases} צנצנות מזון במשמרת ומסמן את אלה שיש בהן חשד לשברי זכוכית. צנצנת "
            "שסומנה נזרקת. הצנצנות זולות, ולפחות {target}% מהצנצנות המסוכנות חייבות להיזרק.",
        ),
        Text("the jars that really have broken glass inside", "הצנצנות שבאמת יש בהן שברי זכוכית"),
    ),
    (
        "Recall",
        Text(
            "A model flags students who may drop out, out of {cases}, and an adviser calls them. "
            "Calls are cheap. A student who is about to drop out must have a chance of at least "
            "{target}% of getting one.",
            "מודל עוקב אחרי {cases} סטודנטים ומסמן את אלה שעלולים לנשור, ויועץ מתקשר אליהם. שיחה "
            "מיותרת כמעט לא עולה כלום. הסיכוי שסטודנט שעומד לנשור יקבל שיחה צריך להיות לפחות "
            "{target}%.",
        ),
        Text("the students who really are about to drop out", "הסטודנטים שבאמת עומדים לנשור"),
    ),
    (
        "Precision",
        Text(
            "A model flags failing lifts, out of {cases}. Each flag sends a technician out, and at "
            "least {target}% of those trips must find a real fault.",
            "מודל עוקב אחרי {cases} מעליות ומסמן את אלה שנראות תקולות. על כל סימון נשלח טכנאי, "
            "ולפחות ב-{target}% מהביקורים צריכה להתגלות תקלה אמיתית.",
        ),
        Text("the lifts that were flagged", "המעליות שסומנו"),
    ),
    (
        "Precision",
        Text(
            "A model flags copied work among {cases} essays. A student who is summoned on its word "
            "must have copied, with a chance of at least {target}%.",
            "מודל בודק {cases} עבודות ומסמן את אלה שנראות מועתקות. כשמזמינים סטודנט לבירור בעקבות "
            "סימון, הסיכוי שהוא אכן העתיק צריך להיות לפחות {target}%.",
        ),
        Text("the essays that were flagged", "העבודות שסומנו"),
    ),
    (
        "Precision",
        Text(
            "A model flags spam in {cases} messages a day, and moves it to a folder. Nobody reads "
            "that folder, so at least {target}% of what is in it must be spam.",
            "מודל בודק {cases} הודעות ביום, מסמן את אלה שנראות כמו ספאם ומעביר אותן לתיקייה נפרדת. "
            "אף אחד לא פותח את התיקייה, ולכן לפחות {target}% מההודעות שבה חייבות להיות ספאם.",
        ),
        Text("the messages that were flagged", "ההודעות שסומנו"),
    ),
    (
        "Precision",
        Text(
            "A model flags ripe fruit for a picking robot, {cases} fruits an hour. What is left "
            "can wait for tomorrow, but at least {target}% of each crate must be ripe.",
            "מודל בודק {cases} פירות בשעה ומסמן את אלה שנראים בשלים, ורובוט קוטף אותם. מה שנשאר על "
            "העץ יכול לחכות למחר, אבל לפחות {target}% מהפירות שבכל ארגז חייבים להיות בשלים.",
        ),
        Text("the fruit that was flagged and picked", "הפירות שסומנו ונקטפו"),
    ),
    (
        "Precision",
        Text(
            "A model flags the videos that are suitable for children, out of {cases}, and only "
            "those are shown. There are plenty of videos, and at least {target}% of those shown "
            "must really be suitable.",
            "מודל עובר על {cases} סרטונים ומסמן את אלה שנראים מתאימים לילדים, ורק הם מוצגים. "
            "אין מחסור בסרטונים, ולפחות {target}% מהסרטונים המוצגים חייבים באמת להתאים לילדים.",
        ),
        Text("the videos that were flagged", "הסרטונים שסומנו"),
    ),
    (
        "Precision",
        Text(
            "A model flags leaking pipes, out of {cases}, and workers dig up each flagged pipe. "
            "Digging is costly, so they must find a real leak at least {target}% of the time.",
            "מודל עוקב אחרי {cases} צינורות ומסמן את אלה שנראים דולפים. כל סימון מוביל לחפירה "
            "בכביש. החפירות יקרות, ולכן לפחות ב-{target}% מהחפירות צריכה להתגלות דליפה.",
        ),
        Text("the pipes that were flagged", "הצינורות שסומנו"),
    ),
    (
        "Specificity",
        Text(
            "A model flags dangerous bags, {cases} bags an hour. To keep the queue moving, at "
            "least {target}% of the harmless ones must go through unopened.",
            "מודל סורק {cases} תיקים בשעה ומסמן את אלה שנראים מסוכנים. כדי שהתור יתקדם, לפחות "
            "{target}% מהתיקים שאינם מסוכנים צריכים לעבור בלי שיפתחו אותם.",
        ),
        Text("the bags that really are harmless", "התיקים שבאמת אינם מסוכנים"),
    ),
    (
        "Specificity",
        Text(
            "A model flags fraud in {cases} payments a day, and blocks them. An honest payment "
            "must go through at least {target}% of the time, however rare fraud is.",
            "מודל בודק {cases} תשלומים ביום, מסמן את אלה שנראים כמו הונאה וחוסם אותם. תשלום תקין "
            "צריך לעבור לפחות ב-{target}% מהמקרים, בלי קשר לשכיחות ההונאות.",
        ),
        Text("the payments that really are honest", "התשלומים שבאמת תקינים"),
    ),
    (
        "Specificity",
        Text(
            "A model flags hearing loss in {cases} newborns a year. A baby who hears well should "
            "be spared further tests with a chance of at least {target}%.",
            "מודל בודק {cases} תינוקות בשנה ומסמן את אלה שיש אצלם חשד ללקות שמיעה. הסיכוי שתינוק "
            "ששומע היטב לא יישלח לבדיקות נוספות צריך להיות לפחות {target}%.",
        ),
        Text("the babies who really hear well", "התינוקות שבאמת שומעים היטב"),
    ),
    (
        "Specificity",
        Text(
            "A model flags faulty chips, {cases} chips a shift, and they are scrapped. Chips are "
            "costly, so at least {target}% of the good ones must survive.",
            "מודל בודק {cases} שבבים במשמרת ומסמן את אלה שנראים פגומים. שבב שסומן נזרק. השבבים "
            "יקרים, ולכן לפחות {target}% מהשבבים התקינים חייבים לעבור את הבדיקה.",
        ),
        Text("the chips that really are good", "השבבים שבאמת תקינים"),
    ),
    (
        "Specificity",
        Text(
            "A model checks {cases} comments a day, flags the offensive ones and hides them. A "
            "comment that is not offensive must stay visible at least {target}% of the time.",
            "מודל בודק {cases} תגובות ביום, מסמן את אלה שנראות פוגעניות ומסתיר אותן. תגובה שאינה "
            "פוגענית צריכה להישאר גלויה לפחות ב-{target}% מהמקרים.",
        ),
        Text("the comments that really are not offensive", "התגובות שבאמת אינן פוגעניות"),
    ),
    (
        "Specificity",
        Text(
            "A model flags weeds among {cases} young plants in a wheat field, and a robot pulls "
            "them out. At least {target}% of the wheat plants must stay in the field.",
            "מודל בודק {cases} נבטים בשדה חיטה ומסמן את אלה שנראים כמו עשבים שוטים, ורובוט עוקר "
            "אותם. החקלאי דורש שלפחות {target}% מנבטי החיטה יישארו בשדה.",
        ),
        Text("the plants that really are wheat", "הנבטים שהם באמת חיטה"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags parcels bound abroad, {cases} parcels a day. Either error costs a day, "
            "and at least {target}% of the parcels must reach the right van.",
            "מודל ממיין {cases} חבילות ביום ומסמן את אלה שמיועדות לחו״ל. טעות בכל אחד מהכיוונים "
            "גורמת לעיכוב של יום, ולפחות {target}% מהחבילות צריכות להגיע למשאית הנכונה.",
        ),
        Text("all the parcels", "כל החבילות"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags calls about billing, out of {cases} a day; the rest go to support. A "
            "caller must have a chance of at least {target}% of not being transferred again.",
            "מודל מנתב {cases} שיחות ביום: שיחות שהוא מסמן עוברות למוקד התשלומים, והשאר לתמיכה. "
            "הסיכוי שלקוח שמתקשר יגיע ישר למוקד הנכון צריך להיות לפחות {target}%.",
        ),
        Text("all the calls", "כל השיחות"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags the scans that are upside down, out of {cases}, and turns them over. At "
            "least {target}% of the archive must end the right way up.",
            "מודל עובר על ארכיון של {cases} דפים סרוקים, מסמן את אלה שנראים הפוכים ומסובב אותם. "
            "בסוף התהליך לפחות {target}% מדפי הארכיון צריכים להיות בכיוון הנכון.",
        ),
        Text("all the scans", "כל הדפים"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags taken spaces in a car park of {cases}. Its map must show the true "
            "state, taken or free, for at least {target}% of the spaces.",
            "בחניון יש {cases} מקומות, ומודל מסמן במפה את אלה שנראים תפוסים. המפה צריכה להראות את "
            "המצב הנכון, תפוס או פנוי, לפחות ב-{target}% מהמקומות.",
        ),
        Text("all the spaces", "כל מקומות החניה"),
    ),
    (
        "Accuracy",
        Text(
            "A model sorts {cases} bottles an hour: those that it flags go to the bin for green "
            "glass, and the rest to the bin for clear glass. Both errors are equally bad, and at "
            "least {target}% of the bottles must reach the right bin.",
            "מודל ממיין {cases} בקבוקים בשעה: בקבוקים שהוא מסמן עוברים למכל של הזכוכית הירוקה, "
            "והשאר למכל של הזכוכית השקופה. שני סוגי הטעויות מזיקים באותה מידה, ולפחות {target}% "
            "מהבקבוקים צריכים להגיע למכל הנכון.",
        ),
        Text("all the bottles", "כל הבקבוקים"),
    ),
    (
        "Accuracy",
        Text(
            "A model reads {cases} letters, each in Hebrew or in English. Those that it flags are "
            "answered in Hebrew, and the rest in English. At least {target}% of the letters must "
            "be answered in their own language.",
            "מודל קורא {cases} פניות, חלקן בעברית וחלקן באנגלית. פניות שהוא מסמן נענות בעברית, "
            "והשאר באנגלית. לפחות {target}% מהפניות צריכות לקבל תשובה בשפה שבה נכתבו.",
        ),
        Text("all the letters", "כל הפניות"),
    ),
]
