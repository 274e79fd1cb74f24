package tyrrell

// TunedWeights is what `savannah experiment tuning --generations 740` printed: free
// flow after selection over as many lives as bred the champion. None is edited by hand.
const TunedWeights = `
blend.for=0.0701,blend.against=0.261,flank=0.314,food.deficit=0.608,food.ailing=0.408,food.consume=4.25,
food.seen-penalty=0.0387,food.recalled-penalty=0.0823,food.explore-penalty=0.605,food.thrift=0.178,water.deficit=0.678,
water.ailing=0.00873,water.consume=6.25,water.seen-penalty=0.057,water.recalled-penalty=0.52,
water.explore-penalty=0.457,water.thrift=0.0213,clean.dirt=1.44,clean.ailing=2.49,clean.leave-penalty=0.45,
cool.heat=1.48,warm.cold=2.36,comfort.approach-penalty=0.0214,comfort.effort=0.0135,hazard.leave=2.32,
hazard.retreat=0.0124,hazard.adjacent=2.14,hazard.two-off=0.3,bystander.leave=1.76,bystander.retreat=0.0462,
bystander.adjacent=3.86,bystander.two-off=0.0438,edge.adjacent=1.06,edge.retreat=0.0236,ground-predator.freeze=1.13,
ground-predator.hide-penalty=0.0698,ground-predator.run=0.568,ground-predator.leave=0.49,
ground-predator.keep-away=0.336,air-predator.freeze=1.11,air-predator.hide-penalty=0.117,air-predator.run=0.581,
air-predator.leave=0.529,air-predator.keep-away=0.351,reproduce.motive=1.99,reproduce.court=0.765,
reproduce.approach-penalty=0.812,reproduce.explore-penalty=7.03,sleep.night=0.928,sleep.evening=0.386,
sleep.distance=0.24,sleep.approach-penalty=0.31,bearings.variance=0.762,bearings.approach-penalty=0.00352,
bearings.do-not-explore=0.0952,scan.due=1.15,scan.alarm=0.204,scan.toward=1.02,cover.distance=0.212,
cover.den-penalty=0.0174`
