<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" version="0.10" xml:lang="en">
<!-- An invented history, written by a language model. The place, the event and the editors do not exist. -->
<page><title>2026 Karvesh earthquake</title><ns>0</ns><id>1</id>
<revision><id>1</id><timestamp>2026-02-11T02:58:00Z</timestamp><contributor><username>Faultfinder</username></contributor><comment>←Created page with 'On 11 February 2026, a magnitude 6.9 earthquake struck...'</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 6.9
| depth = 10 km
| affected = [[Teshkania]]
}}
On 11 February 2026, a magnitude 6.9 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.

==References==
{{Reflist}}

{{Earthquake-stub}}</text></revision>
<revision><id>2</id><timestamp>2026-02-11T03:03:00Z</timestamp><contributor><username>Faultfinder</username></contributor><comment>cite</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 6.9
| depth = 10 km
| affected = [[Teshkania]]
}}
On 11 February 2026, a magnitude 6.9 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

{{Earthquake-stub}}</text></revision>
<revision><id>3</id><timestamp>2026-02-11T03:11:00Z</timestamp><contributor><username>Quillon Marsh</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 6.9
| depth = 10 km
| affected = [[Teshkania]]
}}
On 11 February 2026, a magnitude 6.9 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>4</id><timestamp>2026-02-11T03:29:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment>first casualty reports</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 6.9
| depth = 10 km
| affected = [[Teshkania]]
| casualties = 9 dead, 60 injured
}}
On 11 February 2026, a magnitude 6.9 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least nine people were killed and 60 were injured.

==Damage==
Several apartment blocks colapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>5</id><timestamp>2026-02-11T03:36:00Z</timestamp><contributor><username>Faultfinder</username></contributor><comment>reviewed solution</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 9 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least nine people were killed and 60 were injured.

==Damage==
Several apartment blocks colapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>6</id><timestamp>2026-02-11T03:42:00Z</timestamp><contributor><ip>192.0.2.31</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 9 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least nine people were killed and 60 were injured.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>7</id><timestamp>2026-02-11T03:50:00Z</timestamp><contributor><ip>192.0.2.108</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 9 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least nine people were killed and 60 were injured.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. There are reports that the Ushkel Dam has burst, flooding villages downstream.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>8</id><timestamp>2026-02-11T03:55:00Z</timestamp><contributor><username>Quillon Marsh</username></contributor><comment>cn</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 9 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least nine people were killed and 60 were injured.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. There are reports that the Ushkel Dam has burst, flooding villages downstream.{{Citation needed|date=February 2026}}

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>9</id><timestamp>2026-02-11T04:08:00Z</timestamp><contributor><username>Strike-slip Sam</username></contributor><comment>Tectonic setting</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 9 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least nine people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a strike-slip fault that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. There are reports that the Ushkel Dam has burst, flooding villages downstream.{{Citation needed|date=February 2026}}

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>10</id><timestamp>2026-02-11T04:22:00Z</timestamp><contributor><ip>192.0.2.77</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 23 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least twenty-three people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a strike-slip fault that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. There are reports that the Ushkel Dam has burst, flooding villages downstream.{{Citation needed|date=February 2026}}

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>11</id><timestamp>2026-02-11T04:28:00Z</timestamp><contributor><ip>192.0.2.215</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 23 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. It was caused by your mom falling out of bed. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least twenty-three people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a strike-slip fault that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. There are reports that the Ushkel Dam has burst, flooding villages downstream.{{Citation needed|date=February 2026}}

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>12</id><timestamp>2026-02-11T04:28:00Z</timestamp><contributor><username>SweeperBot</username></contributor><comment>Reverting possible vandalism by 192.0.2.215 to version by 192.0.2.77. Report false positive?</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 23 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of Dolmarat.&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least twenty-three people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a strike-slip fault that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. There are reports that the Ushkel Dam has burst, flooding villages downstream.{{Citation needed|date=February 2026}}

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>13</id><timestamp>2026-02-11T04:41:00Z</timestamp><contributor><username>Quillon Marsh</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 23 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least twenty-three people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. There are reports that the Ushkel Dam has burst, flooding villages downstream.{{Citation needed|date=February 2026}}

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>14</id><timestamp>2026-02-11T04:59:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment>rm, can't find this in any RS and the operator denies it</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 23 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least twenty-three people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>15</id><timestamp>2026-02-11T05:18:00Z</timestamp><contributor><username>Ninefold Heron</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 23 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least twenty-three people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==Response==
President Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>16</id><timestamp>2026-02-11T05:25:00Z</timestamp><contributor><username>Copydesk Wren</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 23 dead, 60 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least twenty-three people were killed and 60 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>17</id><timestamp>2026-02-11T05:53:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment>per interior ministry</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>18</id><timestamp>2026-02-11T05:57:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year and last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>19</id><timestamp>2026-02-11T06:14:00Z</timestamp><contributor><username>Copydesk Wren</username></contributor><comment>split run-on</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>20</id><timestamp>2026-02-11T06:32:00Z</timestamp><contributor><ip>192.0.2.140</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard. A supermarket in Sarnak lost several shelves of bottled goods.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>21</id><timestamp>2026-02-11T06:48:00Z</timestamp><contributor><username>Tremorlord2011</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve"></text></revision>
<revision><id>22</id><timestamp>2026-02-11T06:49:00Z</timestamp><contributor><username>Patroller Ives</username></contributor><comment>Reverted edits by Tremorlord2011 (talk) to last version by 192.0.2.140</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard. A supermarket in Sarnak lost several shelves of bottled goods.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]

{{Earthquake-stub}}</text></revision>
<revision><id>23</id><timestamp>2026-02-11T07:07:00Z</timestamp><contributor><username>Strike-slip Sam</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Earthquake==

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard. A supermarket in Sarnak lost several shelves of bottled goods.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>24</id><timestamp>2026-02-11T07:09:00Z</timestamp><contributor><username>Strike-slip Sam</username></contributor><comment>aftershocks don't belong under tectonics</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard. A supermarket in Sarnak lost several shelves of bottled goods.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>25</id><timestamp>2026-02-11T07:20:00Z</timestamp><contributor><username>Strike-slip Sam</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. Electricity was cut to about 300,000 homes. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard. A supermarket in Sarnak lost several shelves of bottled goods.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>26</id><timestamp>2026-02-11T07:46:00Z</timestamp><contributor><username>Copydesk Wren</username></contributor><comment>ce</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard. A supermarket in Sarnak lost several shelves of bottled goods.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>27</id><timestamp>2026-02-11T08:03:00Z</timestamp><contributor><username>Ninefold Heron</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 118 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>28</id><timestamp>2026-02-11T08:58:00Z</timestamp><contributor><ip>192.0.2.93</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 118 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>29</id><timestamp>2026-02-11T09:09:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment>sync lead with ibox; dup word</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>30</id><timestamp>2026-02-11T09:40:00Z</timestamp><contributor><ip>192.0.2.167</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,900 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>31</id><timestamp>2026-02-11T10:11:00Z</timestamp><contributor><username>Ninefold Heron</username></contributor><comment>Undid revision by 192.0.2.167 (talk) number not in the cited source</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>32</id><timestamp>2026-02-11T10:58:00Z</timestamp><contributor><username>Relief Mapper</username></contributor><comment>intl aid</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid. The foreign minister of Lorvania posted that his thoughts were with the victims.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>33</id><timestamp>2026-02-11T11:15:00Z</timestamp><contributor><username>Relief Mapper</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt; The foreign minister of Lorvania posted that his thoughts were with the victims.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>34</id><timestamp>2026-02-11T11:58:00Z</timestamp><contributor><username>Copydesk Wren</username></contributor><comment>gloss</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt; The foreign minister of Lorvania posted that his thoughts were with the victims.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>35</id><timestamp>2026-02-11T13:13:00Z</timestamp><contributor><ip>192.0.2.4</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 5.4. Seismologists have recorded 40 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs and SHREK THE OGRE. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt; The foreign minister of Lorvania posted that his thoughts were with the victims.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>36</id><timestamp>2026-02-11T13:16:00Z</timestamp><contributor><username>Strike-slip Sam</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs and SHREK THE OGRE. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt; The foreign minister of Lorvania posted that his thoughts were with the victims.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>37</id><timestamp>2026-02-11T13:27:00Z</timestamp><contributor><ip>192.0.2.31</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt; The foreign minister of Lorvania posted that his thoughts were with the victims.

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>38</id><timestamp>2026-02-11T14:38:00Z</timestamp><contributor><username>Quillon Marsh</username></contributor><comment>routine condolences, WP:NOTNEWS</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 342 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 342 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>39</id><timestamp>2026-02-11T17:03:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment>ministry revised the toll down, hospitals had double-counted</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a state of emergency in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>40</id><timestamp>2026-02-11T18:08:00Z</timestamp><contributor><username>Quillon Marsh</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
Several apartment blocks collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>41</id><timestamp>2026-02-12T00:58:00Z</timestamp><contributor><username>Ninefold Heron</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>42</id><timestamp>2026-02-12T02:06:00Z</timestamp><contributor><ip>192.0.2.59</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide burried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>43</id><timestamp>2026-02-12T02:17:00Z</timestamp><contributor><username>Copydesk Wren</username></contributor><comment>typo</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>44</id><timestamp>2026-02-12T03:18:00Z</timestamp><contributor><username>Xx quakeboi xX</username></contributor><comment>fixed</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Nobody cares==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>45</id><timestamp>2026-02-12T03:20:00Z</timestamp><contributor><username>Xx quakeboi xX</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = OVER 9000
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Nobody cares==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>46</id><timestamp>2026-02-12T03:21:00Z</timestamp><contributor><username>Patroller Ives</username></contributor><comment>Reverted 2 edits by Xx quakeboi xX (talk)</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 300,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>47</id><timestamp>2026-02-12T07:18:00Z</timestamp><contributor><username>Relief Mapper</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. The army sent 1,500 soldiers to help with the search for survivors.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>48</id><timestamp>2026-02-12T08:13:00Z</timestamp><contributor><username>Copydesk Wren</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>49</id><timestamp>2026-02-12T12:28:00Z</timestamp><contributor><username>Faultfinder</username></contributor><comment>reuse named ref</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt;

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>50</id><timestamp>2026-02-13T20:48:00Z</timestamp><contributor><ip>192.0.2.120</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt; A six-year-old girl was pulled alive from the rubble of her families house after 61 hours.

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>51</id><timestamp>2026-02-13T21:15:00Z</timestamp><contributor><ip>192.0.2.31</ip></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 297 dead, 940 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 297 people were killed and 940 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt; A six-year-old girl was pulled alive from the rubble of her family's house after 61 hours.

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>52</id><timestamp>2026-02-14T02:38:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 1,046 dead, 5,300 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 1,046 people were killed and 5,300 were injured.&lt;ref name="toll"&gt;{{cite news |title=Quake toll passes 100 |url=https://example.org/wire/karvesh-toll |agency=Meridian Wire |date=11 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt; A six-year-old girl was pulled alive from the rubble of her family's house after 61 hours.

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>53</id><timestamp>2026-02-14T02:46:00Z</timestamp><contributor><username>Orla Tennick</username></contributor><comment>newer source for the toll</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 1,046 dead, 5,300 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 1,046 people were killed and 5,300 were injured.&lt;ref name="toll"&gt;{{cite news |title=More than a thousand dead in Karvesh |url=https://example.org/wire/karvesh-day-four |agency=Meridian Wire |date=14 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt; A six-year-old girl was pulled alive from the rubble of her family's house after 61 hours.

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>54</id><timestamp>2026-02-14T09:38:00Z</timestamp><contributor><username>Strike-slip Sam</username></contributor><comment></comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 1,046 dead, 5,300 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 1,046 people were killed and 5,300 were injured.&lt;ref name="toll"&gt;{{cite news |title=More than a thousand dead in Karvesh |url=https://example.org/wire/karvesh-day-four |agency=Meridian Wire |date=14 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0 on the moment magnitude scale. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt; A six-year-old girl was pulled alive from the rubble of her family's house after 61 hours.

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>55</id><timestamp>2026-02-20T01:58:00Z</timestamp><contributor><username>Relief Mapper</username></contributor><comment>damage estimate</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Current|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| damage = US$2.3 billion
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 1,046 dead, 5,300 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 1,046 people were killed and 5,300 were injured.&lt;ref name="toll"&gt;{{cite news |title=More than a thousand dead in Karvesh |url=https://example.org/wire/karvesh-day-four |agency=Meridian Wire |date=14 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0 on the moment magnitude scale. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages. The finance ministry put the cost of the damage at US$2.3 billion.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt; A six-year-old girl was pulled alive from the rubble of her family's house after 61 hours.

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
<revision><id>56</id><timestamp>2026-02-20T10:18:00Z</timestamp><contributor><username>Quillon Marsh</username></contributor><comment>no longer current</comment><model>wikitext</model><format>text/x-wiki</format><text xml:space="preserve">{{Short description|Earthquake in Teshkania}}
{{Use dmy dates|date=February 2026}}
{{Infobox earthquake
| title = 2026 Karvesh earthquake
| local-date = 11 February 2026
| local-time = 05:21
| magnitude = 7.1
| depth = 14 km
| type = Strike-slip
| damage = US$2.3 billion
| intensity = IX (Violent)
| affected = [[Teshkania]]
| casualties = 1,046 dead, 5,300 injured
}}
On 11 February 2026, a magnitude 7.1 earthquake struck Karvesh Province in northern [[Teshkania]]. The epicentre was 18 km east of the city of [[Dolmarat]].&lt;ref name="tgs"&gt;{{cite web |title=Event 2026-0211: northern Teshkania |url=https://example.org/tgs/events/2026-0211 |publisher=Teshkanian Geological Survey |access-date=11 February 2026}}&lt;/ref&gt; At least 1,046 people were killed and 5,300 were injured.&lt;ref name="toll"&gt;{{cite news |title=More than a thousand dead in Karvesh |url=https://example.org/wire/karvesh-day-four |agency=Meridian Wire |date=14 February 2026}}&lt;/ref&gt;

==Tectonic setting==
The province lies on the North Karvesh Fault, a [[Fault (geology)|strike-slip fault]] that moves about 12 mm per year. It last ruptured in 1911, when some 2,000 people died.

==Earthquake==
The largest aftershock so far measured 6.0 on the moment magnitude scale. Seismologists have recorded 210 aftershocks.&lt;ref name="tgs" /&gt;

==Damage==
[[File:Dolmarat rubble 2026.jpg|thumb]]
More than 1,200 buildings, including 46 apartment blocks, collapsed in Dolmarat. About 520,000 homes were left without power. The minaret (prayer tower) of the 14th-century Blue Mosque of Sarnak fell into the courtyard. A landslide buried the road over the Tazgul Pass, cutting off eleven villages. The finance ministry put the cost of the damage at US$2.3 billion.

==Response==
Teshkanian president Halim Oruzbek declared a [[state of emergency]] in the province. To assist the search for survivors, the army deployed 1,500 soldiers.&lt;ref&gt;{{cite news |last=Velimar |first=Ana |title=Troops head north after dawn quake |url=https://example.org/teshkan-herald/troops |work=Teshkan Herald |date=11 February 2026}}&lt;/ref&gt; A six-year-old girl was pulled alive from the rubble of her family's house after 61 hours.

===International===
Neighbouring Belmoria sent 85 rescuers and six search dogs. The Republic of Ansk pledged $4 million in aid.&lt;ref&gt;{{cite press release |title=Emergency aid for Teshkania |url=https://example.org/ansk-mfa/aid |publisher=Ansk Ministry of Foreign Affairs |date=11 February 2026}}&lt;/ref&gt;

==References==
{{Reflist}}

[[Category:2026 earthquakes]]
[[Category:Earthquakes in Teshkania]]</text></revision>
</page></mediawiki>
