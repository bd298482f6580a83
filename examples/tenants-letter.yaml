tenants:
  - {name: Ana Reed, gender: female}
  - {name: Bo Chen, gender: male}
agent: {name: Harbour Lettings, type: organisation, article: none}
landlord: {name: Nora Vale, gender: female, short: Ms Vale}
address: 12 Quay Road
since: 2021
visit: 3 March
