engagements:
  village:
    winner: coalition
    vp:
      coalition: 7
    casualties:
      1A:
        kia: 1
    report: "https://example.org/aar"
