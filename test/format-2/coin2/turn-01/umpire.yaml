pledges:
  red: f7d66788047a0044d51047d70b6dedc2bb076aaf
  orange: ccfecf764c3610c02c5f6b7aa90bff8774e5a0a5
battles:
  red-3:
    vehicles-lost:
      1A:
        BMP-2: 2
      1B:
        BMP-2: 0
      T1:
        T-62: 0
        BTR-70: 2
    ifs:
      L1: [0, 84.62]
    report: "https://example.org/aar"
