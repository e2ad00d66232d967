<?xml version="1.0" encoding="UTF-8"?>
<scene w="1280" h="720" focus="1">
  <include src="common.xml"/>

  <obj kn="backdrop" res="dusk"/>
  <obj id="voyage" x="1180" y="560">
    <run> <play res="foghorn"/> <spawn ease="sineOut"> <moveTo tm="16000" x="600" y="470"/> <scaleTo tm="16000" s="0.5"/> </spawn> </run>
    <obj res="cast#tansy" x="-142" y="4" w="70" h="120" flipX="1"/>
    <obj res="cast#barnaby" x="-180" y="-6" w="70" h="120"/>
    <obj res="cast#nell" x="150" y="0" w="70" h="120"/>
    <obj kn="ferry"/>
  </obj>
  <obj id="the-end" x="640" y="150" al="0">
    <run> <delay tm="1500"/> <fadeIn tm="1500"/> </run>
    <obj text="The End" size="84" color="#fff4de"/>
    <obj text="The six o'clock ferry left at ten to nine. It went twice round the bay, and Nell did not complain." y="80" size="22" color="#ffdc8f"/>
  </obj>
  <obj id="again" kn="plate" x="640" y="660" text="Play again"> <click><goto scene="ferry.xml" reset="all"/></click> </obj>
</scene>
