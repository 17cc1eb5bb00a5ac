"""Requirements as a client would put them, for the family which_metric."""

from autograder.checks import Text

METRICS = {
    "Recall": Text(
        "the share of the positive samples that are found",
        "שיעור הדוגמאות שהמודל מצא, מתוך הדוגמאות החיוביות",
    ),
    "Precision": Text(
        "the share of the alarms that are right", "שיעור האזעקות המוצדקות, מתוך כל האזעקות"
    ),
    "Specificity": Text(
        "the share of the negative samples that raise no alarm",
        "שיעור הדוגמאות שלא גרמו לאזעקה, מתוך הדוגמאות השליליות",
    ),
    "Accuracy": Text(
        "the share of all the samples that are classified correctly",
        "שיעור החיזויים הנכונים, מתוך כל הדוגמאות",
    ),
}

# The metric, the story, and what its percentage is taken of. Four of each metric stand together,
# so that the drill, which gets every fourth, has one of each.
STORIES = [
    (
        "Recall",
        Text(
            "A model flags cracked welds, {cases} welds a month. A second look is cheap and a "
            "burst pipe is not, so at least {target}% of the cracks must be sent for one.",
            "מודל מסמן ריתוכים סדוקים, ובודק {cases} ריתוכים בחודש. בדיקה חוזרת זולה בהרבה מצינור "
            "שהתפוצץ, ולכן לפחות {target}% מהסדקים חייבים להגיע אליה.",
        ),
        Text("the welds that really are cracked", "הריתוכים שבאמת סדוקים"),
    ),
    (
        "Recall",
        Text(
            "A model flags signs of a disease in {cases} scans a year. Someone who is ill must "
            "have a chance of at least {target}% of being called back.",
            "מודל מסמן סימני מחלה, ובודק {cases} צילומים בשנה. מי שחולה צריך לקבל זימון בסיכוי של "
            "{target}% לפחות.",
        ),
        Text("the people who really are ill", "מי שבאמת חולים"),
    ),
    (
        "Recall",
        Text(
            "A model flags the documents that bear on a lawsuit, out of {cases}. Lawyers will "
            "discard any extras, but the court wants at least {target}% of the relevant ones "
            "handed over.",
            "מודל מסמן מסמכים שנוגעים לתביעה, מתוך {cases} מסמכים. את המיותרים יסננו עורכי הדין, "
            "אבל בית המשפט דורש לקבל לפחות {target}% מהמסמכים הרלוונטיים.",
        ),
        Text("the documents that really are relevant", "המסמכים שבאמת רלוונטיים"),
    ),
    (
        "Recall",
        Text(
            "A model flags smoke in {cases} forest photos a day. The rangers will put up with "
            "wasted trips, so long as a fire sets it off at least {target}% of the time.",
            "מודל מסמן עשן, ובודק {cases} תמונות יער ביום. היערנים מוכנים לצאת לשטח לשווא, ובלבד "
            "שכשפורצת שרפה תתקבל התרעה ב-{target}% מהמקרים לפחות.",
        ),
        Text("the real fires", "השרפות האמיתיות"),
    ),
    (
        "Precision",
        Text(
            "A model flags failing lifts, out of {cases}. Each flag sends a technician out, and at "
            "least {target}% of those trips must find a real fault.",
            "מודל מסמן מעליות תקולות, מתוך {cases} מעליות. כל סימון מזעיק טכנאי, ולפחות "
            "ב-{target}% מהביקורים האלה צריכה להימצא תקלה אמיתית.",
        ),
        Text("the lifts that were flagged", "המעליות שסומנו"),
    ),
    (
        "Precision",
        Text(
            "A model flags copied work among {cases} essays. A student who is summoned on its word "
            "must have copied, with a chance of at least {target}%.",
            "מודל מסמן עבודות מועתקות, מתוך {cases} עבודות. כשמזמינים סטודנט לבירור בעקבות סימון, "
            "הסיכוי שהוא אכן העתיק צריך להיות {target}% לפחות.",
        ),
        Text("the essays that were flagged", "העבודות שסומנו"),
    ),
    (
        "Precision",
        Text(
            "A model flags spam in {cases} messages a day, and moves it to a folder. Nobody reads "
            "that folder, so at least {target}% of what is in it must be spam.",
            "מודל מסמן ספאם ומעביר אותו לתיקייה נפרדת. הוא בודק {cases} הודעות ביום. איש לא קורא "
            "את התיקייה, ולכן לפחות {target}% ממה שיש בה חייב להיות ספאם.",
        ),
        Text("the messages that were flagged", "ההודעות שסומנו"),
    ),
    (
        "Precision",
        Text(
            "A model flags ripe fruit for a picking robot, {cases} fruits an hour. What is left "
            "can wait for tomorrow, but at least {target}% of each crate must be ripe.",
            "מודל מסמן פירות בשלים לרובוט קטיף, ובודק {cases} פירות בשעה. מה שנשאר על העץ יחכה "
            "למחר, אבל לפחות {target}% מהפירות שבארגז חייבים להיות בשלים.",
        ),
        Text("the fruit that was flagged and picked", "הפירות שסומנו ונקטפו"),
    ),
    (
        "Specificity",
        Text(
            "A model flags dangerous bags, {cases} bags an hour. To keep the queue moving, at "
            "least {target}% of the harmless ones must go through unopened.",
            "מודל מסמן תיקים מסוכנים, ובודק {cases} תיקים בשעה. כדי שהתור יתקדם, לפחות {target}% "
            "מהתיקים התמימים צריכים לעבור בלי שיפתחו אותם.",
        ),
        Text("the bags that really are harmless", "התיקים שבאמת תמימים"),
    ),
    (
        "Specificity",
        Text(
            "A model flags fraud in {cases} payments a day, and blocks them. An honest payment "
            "must go through at least {target}% of the time, however rare fraud is.",
            "מודל מסמן תשלומים כהונאה וחוסם אותם. הוא בודק {cases} תשלומים ביום. תשלום תקין צריך "
            "לעבור ב-{target}% מהמקרים לפחות, בלי קשר לשכיחות ההונאות.",
        ),
        Text("the payments that really are honest", "התשלומים שבאמת תקינים"),
    ),
    (
        "Specificity",
        Text(
            "A model flags hearing loss in {cases} newborns a year. A baby who hears well should "
            "be spared further tests with a chance of at least {target}%.",
            "מודל מסמן ליקויי שמיעה, ובודק {cases} תינוקות בשנה. תינוק ששומע היטב צריך להשתחרר בלי "
            "בדיקות נוספות בסיכוי של {target}% לפחות.",
        ),
        Text("the babies who really hear well", "התינוקות שבאמת שומעים היטב"),
    ),
    (
        "Specificity",
        Text(
            "A model flags faulty chips, {cases} chips a shift, and they are scrapped. Chips are "
            "dear, so at least {target}% of the sound ones must survive.",
            "מודל מסמן שבבים פגומים, והם נזרקים. הוא בודק {cases} שבבים במשמרת. השבבים יקרים, ולכן "
            "לפחות {target}% מהשבבים התקינים חייבים להישאר.",
        ),
        Text("the chips that really are sound", "השבבים שבאמת תקינים"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags parcels bound abroad, {cases} parcels a day. Either error costs a day, "
            "and at least {target}% of the parcels must reach the right van.",
            "מודל מסמן חבילות שמיועדות לחו״ל, וממיין {cases} חבילות ביום. כל טעות מעכבת חבילה "
            "ביום, ולפחות {target}% מהחבילות צריכות להגיע למשאית הנכונה.",
        ),
        Text("all the parcels", "כל החבילות"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags calls about billing, out of {cases} a day; the rest go to support. A "
            "caller must have a chance of at least {target}% of not being transferred again.",
            "מודל מסמן שיחות בענייני תשלום, והשאר עוברות לתמיכה. הוא מנתב {cases} שיחות ביום. מי "
            "שמתקשר צריך להגיע מיד למוקד הנכון בסיכוי של {target}% לפחות.",
        ),
        Text("all the calls", "כל השיחות"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags the scans that are upside down, out of {cases}, and turns them over. At "
            "least {target}% of the archive must end the right way up.",
            "מודל מסמן דפים שנסרקו הפוך ומסובב אותם. בארכיון יש {cases} דפים, ובסוף לפחות "
            "{target}% מהם צריכים להיות בכיוון הנכון.",
        ),
        Text("all the scans", "כל הדפים"),
    ),
    (
        "Accuracy",
        Text(
            "A model flags taken spaces in a car park of {cases}. Its map must show the true "
            "state, taken or free, for at least {target}% of the spaces.",
            "מודל מסמן מקומות תפוסים בחניון של {cases} מקומות. המפה שלו צריכה להראות את המצב "
            "הנכון, תפוס או פנוי, לפחות ב-{target}% מהמקומות.",
        ),
        Text("all the spaces", "כל מקומות החניה"),
    ),
]
