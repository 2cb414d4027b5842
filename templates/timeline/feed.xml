<?xml version="1.0" encoding="utf-8"?>
{% from "timeline/event.html" import KIND_NAMES, diff_url with context %}
{% set job, origin = history.job, history.result.origin %}
{% set home = url_for('timeline.show', job_id=job.id, _external=true) %}
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>{{ home }}</id>
  <title>{{ _("Factual changes to %(title)s", title=origin.page.title) }}</title>
  <link rel="self" href="{{ url_for('timeline_file.feed', job_id=job.id, _external=true) }}"/>
  <link rel="alternate" href="{{ home }}"/>
  <updated>{{ (events[0].timestamp if events else job.created_at).isoformat() }}</updated>
  <rights>{{ origin.credit.notice }} {{ origin.credit.licence }} {{ origin.credit.licence_url }}</rights>
  {% for event in events %}
  <entry>
    <id>{{ home }}#{{ event.revision }}/{{ event.strand }}</id>
    <title>{{ KIND_NAMES[event.kind] }}: {{ event.field ~ " = " if event.field }}{{ event.text|truncate(120) }}</title>
    <link rel="alternate" href="{{ diff_url(event) }}"/>
    <link rel="related" href="{{ url_for('timeline.thread', job_id=job.id, fact=event.fact, _external=true) }}"/>
    <updated>{{ event.timestamp.isoformat() }}</updated>
    <author><name>{{ event.user or _("a hidden editor") }}</name></author>
    <category term="{{ event.kind }}"/>
    <content type="text">
      {%- if event.before %}{{ _("Before: %(text)s", text=event.before) }}{{ "\n" }}{% endif %}
      {%- if event.after %}{{ _("After: %(text)s", text=event.after) }}{{ "\n" }}{% endif %}
      {%- for source in event.sources %}{{ _("Source: %(text)s", text=[source.title, source.url]|select|join(" ")) }}{{ "\n" }}{% endfor -%}
    </content>
  </entry>
  {% endfor %}
</feed>
