pledges:
  red: 44f93af0e28f6172295e769a69114882fbdbefed
  orange: f029e4d15082be4a2b4ba10a32a29c5e85472add
battles:
  red-3:
    units:
      1A: 80
      1B: 100
    ifs:
      L1: [destroyed]
    report: "https://example.org/aar"
schedule:
  red-3: {time: "2027-01-16 20:00 UTC", host: Kilo, link: "https://example.org/sign-up"}
