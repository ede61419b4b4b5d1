pledges:
  rebels: 477f2a85fc4c3271d1fcf69c2015a9a82d17f6f9
  garrison: c6fc3a35b5ee29a502244decae53398be1484473
