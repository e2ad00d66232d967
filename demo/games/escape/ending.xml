<?xml version="1.0" encoding="UTF-8"?>
<scene title="Last Light" w="1280" h="720" bg="#12122e" focus="1">
  <include src="common.xml"/>
  <res id="keeper" src="res/keeper.png" cols="9"/>

  <obj kn="backdrop" res="night"><run><play res="fanfare"/> <music res="nocturne" fade="4000"/></run></obj>
  <obj x="1010" y="197">
    <obj res="beam" px="0" w="1100" h="260" sx="-1" blend="add">
      <run><repeatForever><scaleTo tm="2600" x="1" ease="sineInOut"/> <scaleTo tm="2600" x="-1" ease="sineInOut"/></repeatForever></run>
    </obj>
    <obj res="glow" w="380" h="380" color="#ffb454" blend="add"/>
    <obj res="glow" w="110" h="110" blend="add"/>
  </obj>

  <obj res="boat" x="200" y="490" py="0.88" w="130" h="130" sx="0.4" sy="0.4" color="#d0c8f0">
    <run><spawn ease="sineOut"><moveTo tm="4000" x="740" y="584"/> <scaleTo tm="4000" s="1"/></spawn> <set obj="keeper" st="walking"/></run>
    <run><repeatForever><rotateTo tm="1200" angle="3" ease="sineInOut"/> <rotateTo tm="1200" angle="-3" ease="sineInOut"/></repeatForever></run>
  </obj>
  <obj id="door" res="door" x="1041" y="612" px="1" py="1" w="62" h="104"/>
  <obj id="keeper" x="780" y="620" py="0.95" w="78" h="104" al="0">
    <st id="aboard"/>
    <st id="walking">
      <draw res="keeper" c1="0" c2="7" fps="14"/>
      <timer go="home"><alpha ta="1" tm="400"/> <move tx="950" v="0.11"/></timer>
    </st>
    <st id="home">
      <init>
        <play res="creak"/>
        <run><targeted obj="door"><scaleTo tm="700" x="0.14" ease="sineInOut"/></targeted></run>
      </init>
      <draw res="keeper" c1="8"/>
    </st>
  </obj>

  <obj x="620" y="250" al="0">
    <run><delay tm="800"/> <fadeIn tm="1200"/></run>
    <obj text="Safe home" size="80" y="-24" color="#fff4de"/>
    <obj text="You lit the lamp in {floor(seconds / 60)}:{pad(seconds % 60, 2)}, and the door is open." size="22" y="52" color="#ffdc8f"/>
    <obj id="again" kn="choice" y="136" text="Title screen">
      <click><goto scene="escape.xml" reset="all"/></click>
    </obj>
  </obj>
</scene>
