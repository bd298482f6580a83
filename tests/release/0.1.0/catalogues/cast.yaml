format_version: 1
ana:
  name: Ana Ribeiro
  type: person
  gender: female
  short: Ms Ribeiro
  aliases:
  - Ana
  - A. Ribeiro
  noun: tenant
  attributes:
    post_code: '01234'
    formula: =1+1
    honorific: Dr
    first_mention: "2019"
  profile: Rents the top flat.
kit:
  name: Kit Sol
  type: person
  pronouns: they/them
owls:
  name: Night Owls
  type: organisation
  plural: true
  article: the
bahia:
  name: Bahia
  id: Bahia_(estado)
  type: place
  article: a
