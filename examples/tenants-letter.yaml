tenants:
  - {name: Ana Reed, gender: female, short: Ms Reed}
  - {name: Bo Chen, gender: male, short: Mr Chen}
agent: {name: Harbour Lettings, type: organisation, article: none}
landlord: {name: Nora Vale, gender: female, short: Ms Vale}
address: 12 Quay Road
since: 2021
visit: 3 March
