<?xml version="1.0" encoding="UTF-8"?>
<scene title="Last Light" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>
  <include src="hud.xml" shared="1"/>

  <obj kn="backdrop" res="lamp-room">
    <run><set obj="speech" text="The great lamp. The storm took its lens clean away."/> <emit name="speak"/></run>
  </obj>
  <obj id="telescope" kn="remark" x="1000" y="460" w="190" h="140" says="I can see a little red sail. It is heading for the rocks!">
    <click>
      <goto scene="telescope.xml"/>
    </click>
  </obj>

  <obj id="lamp" x="640" y="280" w="240" h="260">
    <st id="bare">
      <click><set obj="speech" text="It needs a lens, and then a flame."/> <emit name="speak"/></click>
    </st>
    <st id="ready">
      <init>
        <play res="chime"/>
        <run><targeted obj="glass"><spawn><fadeIn tm="300"/> <scaleTo tm="500" s="1" ease="backOut"/></spawn></targeted></run>
        <set obj="speech" text="A perfect fit. Now for a flame."/> <emit name="speak"/>
      </init>
    </st>
    <st id="lit">
      <init>
        <play res="strike"/>
        <run><targeted obj="blaze"><fadeIn tm="1400"/></targeted> <play res="foghorn"/></run>
        <set obj="speech" text="Hoo-ray! Listen: he has seen it!"/> <emit name="speak"/>
      </init>
      <timer tm="4000"><goto scene="ending.xml"/></timer>
    </st>
    <obj id="glass" res="lens" w="200" h="200" sx="1.5" sy="1.5" al="0"/>
    <obj id="blaze" al="0">
      <obj kn="fire" y="8"/>
      <obj res="glow" w="900" h="900" color="#ffa040" al="0.55" blend="add"/>
      <obj res="beam" px="0" w="1000" h="520" blend="add"/>
      <obj res="beam" px="0" w="1000" h="520" rot="180" blend="add"/>
    </obj>
  </obj>

  <obj id="down" kn="way" to="study.xml" x="46" rot="180"/>
</scene>
