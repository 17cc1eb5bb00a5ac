# Families for the toy course, as an author of format 1 wrote them.
from autograder.checks import Text
from autograder.quiz import family
from solutions.stats import mean

from .test_mean import midrange


@family(en="Mean <b> & sum/count", he="ממוצע", see="the-mean")
def small_mean(q):
    values = [n / 10 for n in q.integers(1, 9, 3)]
    q.ask(en="What is the mean?", he="מהו הממוצע?")
    q.table([Text("Day", "יום"), "a<b", "]]>", "&amp;"], [Text("Rain", "גשם"), *values])
    q.key(mean(values), en="Add them and divide.", he="מחברים ומחלקים.")
    q.wrong(midrange(values), en="That is the midrange.", he="זה אמצע הטווח.")
    q.wrong(sum(values), en="That is the sum.", he="זה הסכום.")


@family(en="The largest", he="הגדול ביותר", see="summary")
def largest(q):
    values = q.sample(range(1, 8), 3)
    q.ask(en=f"Which of `{values}` is largest?", he=f"מי הגדול מבין `{values}`?")
    q.figure(lambda ax: ax.plot(values), en="A line", he="קו")
    places = [Text("first", "הראשון"), Text("second", "השני"), Text("third", "השלישי")]
    q.key(places.pop(values.index(max(values))), en="Compare them.", he="משווים.")
    for place in places:
        q.wrong(place, en="Another is larger.", he="יש גדול ממנו.")
