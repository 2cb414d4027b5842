"""What sites say to their readers, as opposed to what they report, in the readable languages."""

import re

from factdesk.news.wording import wording

POINTER = wording(r"""
    ^\W*(?:(?:also )?(?:read|see|watch)(?: (?:more|also|next|this))?|more|related(?: \w+)?
    |don.t miss|continue reading|lees (?:ook|meer|verder)|(?:bekijk|zie) ook|weiterlesen
    |lesen sie (?:auch|hier|dazu)|auch interessant|mehr zum thema
    |(?:à )?(?:lire|voir) (?:aussi|également|la suite)|(?:lee|lea|leer|ver) (?:también|más)
    |te puede interesar|leggi anche(?: su)?|(?:leia|veja) (?:também|mais)
    )\s?(?:[:|>»→–—]|- |$)
""")
APPEAL = wording(r"""
    ^\W*(?:(?:sign up|subscribe) (?:for|to|here|now|today)|(?:click|tap) here|get in touch
    |follow (?:us\b|@|.{0,60} on (?:twitter|x|facebook|instagram)\b)|share (?:this|on)\b
    |(?:do you )?(?:have|got) a (?:story|tip|news tip)|download (?:the|our) .{0,30}app\b
    |(?:story|article) continues|scroll (?:down )?(?:to|for)\b|copyright (?:©|\d)
    |volg ons|folgen sie uns|suivez-nous|abonnez-vous|síguenos|suscríbete|seguici|iscriviti|siga-nos
    |(?:advertisements?|advertentie|anzeige|werbung|publicité|publicidade?|pubblicità|comments)\W*$
    |(?:photo|foto|image|picture|bild)(?: credit)? ?:
    |(?:please )?(?:email|e-mail|contact) .{0,60}\w@\w)
    |^©|all rights reserved\W*$|can be (?:reached|contacted) at \S+@
    |\b(?:our|onze|unseren|notre|nuestra|nostra|nossa) (?:\w+ ){0,3}(?:newsletter|nieuwsbrief)
    |\bwe (?:\w+ ){0,2}(?:earn|receive) an? (?:\w+ )?commission
""")
TIMESTAMP = wording(r"""
    ^(?:(?:first|last) )?(?:updated|published|posted|gepubliceerd|bijgewerkt|aktualisiert|stand
    |publié|mis à jour|actualizado|publicado|aggiornato|atualizado)\b.{0,40}\d[:.h]\d\d\b.{0,20}$
""")
CONSENT = wording(r"""
    we (?:value|respect|care about) your privacy|(?:\bwe|this (?:web)?site) uses? cookies
    |\b(?:we and our|wij en onze|wir und unsere|nous et nos|nuestros|i nostri|nossos) (?:\d+ )?
    (?:partner|partenaires|socios|parceiros)
    |(?:accept|reject|allow) (?:all\b|cookies)|before you continue|your privacy choices
    |manage (?:cookies|consent|preferences)|alles? (?:accepteren|akzeptieren|ablehnen)
    |(?:(?:we|wij|deze (?:web)?site) (?:gebruik\w+|ma\w+ gebruik van)
    |(?:wir|diese (?:web)?se?ite) (?:verwende|nutz)\w+|(?:utilisons|ce site utilise) des
    |utilizamos|usamos|utilizziamo(?: i)?) cookie
    |cookies (?:accepteren|akzeptieren)|(?:jouw|uw) privacy|ihre (?:privatsphäre|zustimmung)
    |mit werbung (?:weiter)?lesen|tout accepter|accepter et continuer
    |aceptar (?:todo|todas|y continuar)|accetta (?:tutt[oi]|e continua)|aceitar (?:tudo|todos)
""")
PRIVACY_TOPIC = wording(r"""
    cookie|consent|privac|privée|privatsph|personali[sz]|personnalis|tracking|toestemming
    |zustimm|einwillig|datenschutz|consenso|personal data|your (?:device|data|choices?|preferences)
""")
PAYWALL = wording(r"""
    to (?:continue|keep) reading|continue reading (?:with|this|your)|unlock this (?:article|story)
    |(?:subscribe|register|(?:log|sign) in) (?:\w+ )?(?:to (?:read|unlock|continue)|for full access)
    |to (?:read|unlock|access) (?:the (?:full|rest|whole|entire)|this (?:article|story))
    |this (?:\w+ )?(?:article|story|content|post) is (?:\w+ ){1,5}(?:subscribers|members)
    |^\W*(?:for )?(?:subscribers?|members).only|you.{0,3}ve reached your|your (?:\w+ )?free articles
    |already (?:a (?:\w+ )?(?:subscriber|member)|subscribed)\?
    |artikel is (?:\w+ ){1,4}abonnees|^(?:alleen|exclusief) voor abonnees|\bal abonnee\?
    |verder (?:te lezen|lezen\?)|lees (?:dit|het hele|het volledige) artikel
    |(?:nur|exklusiv) für (?:\w+[- ])?abonnent|(?:bereits|schon) (?:\w+[- ])?abonnent
    |(?:jetzt|um) weiter(?:zu)?lesen|weiterlesen mit|lesen sie diesen artikel
    |réservée? aux? (?:nos )?abonnés|déjà abonné|pour lire la suite|il vous reste [\d.,]+ ?%
    |para (?:seguir|continuar) (?:leyendo|lendo|a ler)|ya (?:eres|es) suscriptor|já é assinante
    |(?:exclusivo|s[oó]lo) para (?:suscriptores|assinantes)
    |riservato agli abbonati|per continuare a leggere|sei già abbonato|会員限定|有料会員
""")
BOT_CHECK = wording(r"""
    (?:verify(?:ing)?|confirm|prove) (?:that )?you.{1,4} (?:a )?(?:human|not a (?:ro)?bot)
    |are you a robot|checking (?:your browser|if the site)|^just a moment\W*$|press & hold
    |unusual (?:traffic|activity) from your|^access (?:to this page has been )?denied\W*$
    |complete the (?:captcha|security check)
""")
NEEDS_SCRIPT = wording(r"""
    (?:enable|turn on|requires?|needs?|activ\w+|aktivier\w+|schakel|h?abilit\w+) (?:\w+ ){0,3}
    (?:javascript|js\b)
    |javascript (?:\w+ ){0,3}(?:required|(?:dis|en)abled|\w*geschakeld|\w*aktivier|\w*activ)
    |^loading\W*$
""")
NOT_FOUND = wording(r"""
    ^(?:error )?404\W*(?:$|error|not found|page)|^not found$
    |^(?:\w+\W+){0,2}(?:page|article) (?:\w+ ){0,7}not (?:be )?found|^pagina niet gevonden
    |^seite nicht gefunden|^page introuvable|^p[áa]gina (?:no|não|non) (?:encontrada|trovata)
""")

_QUOTATION = re.compile(r'["“„«][^"“”„«»]*["“”»]?|‘[^‘’]*’')
_LONGEST_NOTICE = 600


def says(text: str, notice: re.Pattern[str]) -> bool:
    """Whether the site says this in its own voice. A story may quote the same words."""
    return len(text) <= _LONGEST_NOTICE and bool(notice.search(_QUOTATION.sub("~q~", text)))
