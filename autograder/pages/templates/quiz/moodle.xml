<?xml version="1.0" encoding="UTF-8"?>
{% import "quiz/parts.html" as parts with context %}
{# In CDATA, as Moodle's own exports are. #}
{% macro html() -%}
<text><![CDATA[<div dir="{{ language | direction }}" lang="{{ language }}" style="text-align:start">{{ caller() | trim | replace("]]>" | safe, "]]&gt;" | safe) }}</div>]]></text>
{%- endmacro %}
{% macro how_to_type(variant) %}
{% if variant.is_count %}
<p><em>{{ say("Type a whole number, in digits only.", "הקלידו מספר שלם, בספרות בלבד.") }}</em></p>
{% else %}
<p><em>{{ say("Type a decimal number with a point, rounded to three places, as in 0.012. Do not use a comma, a fraction or a percent sign.", "הקלידו מספר עשרוני עם נקודה, מעוגל לשלוש ספרות אחרי הנקודה, למשל 0.012. אל תשתמשו בפסיק, בקו שבר או בסימן אחוז.") }}</em></p>
{% endif %}
{% endmacro %}
{% macro typed(fraction, text, margin) %}
    <answer fraction="{{ fraction }}">
      <text>{{ text }}</text>
      <tolerance>{{ margin }}</tolerance>
      <feedback format="html">{{ html(caller=caller) }}</feedback>
    </answer>
{% endmacro %}
{% macro feedback(variant, answer) %}
{% if answer is sameas variant.key %}<p>{{ parts.right() }}</p>{% else %}{{ parts.why(answer) }}{% endif %}
{% endmacro %}
<quiz>
{% for family in families %}
  <question type="category">
    {# A slash starts a sub-category, unless it is doubled. #}
    <category><text>$course$/top/{{ lesson.id }} {{ language }} {{ code }}/{{ family.title | plain | replace("/", "//") }}</text></category>
  </question>
  {% for variant in family.variants %}
  {% set name = "%s-%03d" | format(family.id, loop.index) %}
  <question type="{{ 'multichoice' if variant.options else 'numerical' }}">
    <name><text>{{ name }}</text></name>
    <questiontext format="html">
      {% call html() %}{{ parts.posed(variant, "@@PLUGINFILE@@/figure.png") }}{{ how_to_type(variant) if not variant.options }}{% endcall +%}
      {% if variant.figure %}
      <file name="figure.png" path="/" encoding="base64">{{ in_base64(variant.figure.png) }}</file>
      {% endif %}
    </questiontext>
    <generalfeedback format="html">{% call html() %}{{ parts.solution(variant) }}{% endcall %}</generalfeedback>
    <defaultgrade>1</defaultgrade>
    <idnumber>{{ name }}</idnumber>
    {% if variant.options %}
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>none</answernumbering>
    {% for answer in variant.options %}
    <answer fraction="{{ 100 if answer is sameas variant.key else 0 }}" format="html">
      {% call html() %}{{ parts.value(answer) }}{% endcall +%}
      <feedback format="html">{% call html() %}{{ feedback(variant, answer) }}{% endcall %}</feedback>
    </answer>
    {% endfor %}
    {% else %}
    {# The first that matches wins, so the key comes first and * last. #}
    {% for answer in variant.answers %}
{% call typed(100 if loop.first else 0, in_decimals(answer.value), tolerance) %}{{ feedback(variant, answer) }}{% endcall %}
    {% endfor %}
    {% if variant.percentage %}
{% call typed(0, in_decimals(variant.percentage), 100 * tolerance) %}<p>{{ say("This is 100 times the answer. Did you type a percentage, or a comma for the point?", "המספר הזה גדול פי 100 מהתשובה הנכונה. אולי הקלדתם אחוזים, או פסיק במקום נקודה?") }}</p>{% endcall %}
    {% endif %}
{% call typed(0, "*", 0) %}<p>{{ parts.unknown() }}</p>{{ how_to_type(variant) }}{% endcall %}
    {% endif %}
  </question>
  {% endfor %}
{% endfor %}
</quiz>
