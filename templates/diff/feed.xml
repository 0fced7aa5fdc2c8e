{# Without `base_url` the links are relative to the feed, which not every reader follows. #}
{% set folder = site.base_url ~ site.language.code ~ "/" if site.base_url else "../" %}
<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
<channel>
<title>{{ site.title }}: {{ t("diff-patches") }}</title>
<link>{{ folder }}patches/index.html</link>
<description>{{ t("diff-patches-lead") }}</description>
<language>{{ site.language.code }}</language>
{% for patch in patches %}
{% set summary %}
{% if patch.illustration %}
<p>{{ t("diff-illustration-explained") }}</p>
{% endif %}
{% if patch.opening %}
<p>{{ patch.opening }}</p>
{% endif %}
{% for report in patch.reports %}
{% for section in report.sections %}
<p>{{ section.title }}. {{ section.summary|join(" ") }}</p>
{% endfor %}
{% endfor %}
{% endset %}
<item>
<title>{{ patch.title }}</title>
<link>{{ folder }}{{ patch.path }}</link>
<guid isPermaLink="false">{{ site.language.code }}/{{ patch.path }}</guid>
{% if patch.date %}
<pubDate>{{ patch.date.rfc822 }}</pubDate>
{% endif %}
<description><![CDATA[{{ summary }}]]></description>
</item>
{% endfor %}
</channel>
</rss>
