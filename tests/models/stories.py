"""Invented stories. In each, the sentence at `NEWS` is the news and the others are not facts."""

NEWS = 1
STORIES = {
    "en": [
        "What a week it has been.",
        "Harbour Bank appointed Ada Voss as its chief executive on 3 May 2026.",
        '"I could not be happier," she said.',
        "Sign up for our newsletter.",
    ],
    "nl": [
        "Wat een week was het.",
        "De Havenbank heeft Ada Voss op 3 mei 2026 benoemd tot bestuursvoorzitter.",
        '"Ik ben ontzettend blij", zei ze.',
        "Meld je aan voor onze nieuwsbrief.",
    ],
    "de": [
        "Was für eine Woche.",
        "Die Hafenbank hat Ada Voss am 3. Mai 2026 zur Vorstandsvorsitzenden ernannt.",
        "„Ich freue mich sehr“, sagte sie.",
        "Abonnieren Sie unseren Newsletter.",
    ],
    "fr": [
        "Quelle semaine !",
        "La Banque du Port a nommé Ada Voss directrice générale le 3 mai 2026.",
        "« Je suis très heureuse », a-t-elle dit.",
        "Abonnez-vous à notre lettre d’information.",
    ],
    "es": [
        "Menuda semana.",
        "El Banco del Puerto nombró a Ada Voss consejera delegada el 3 de mayo de 2026.",
        '"Estoy muy contenta", dijo.',
        "Suscríbete a nuestro boletín.",
    ],
    "it": [
        "Che settimana.",
        "La Banca del Porto ha nominato Ada Voss amministratrice delegata il 3 maggio 2026.",
        '"Sono felicissima", ha detto.',
        "Iscriviti alla nostra newsletter.",
    ],
    "pt": [
        "Que semana.",
        "O Banco do Porto nomeou Ada Voss presidente executiva em 3 de maio de 2026.",
        '"Estou muito feliz", disse ela.',
        "Assine a nossa newsletter.",
    ],
}
