<?xml version="1.0" encoding="UTF-8"?>
<scene title="Last Light" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>
  <include src="hud.xml" shared="1"/>

  <var id="stars"/>
  <var id="boats"/>
  <var id="fish"/>

  <kind id="dial" res="dial" y="538" w="56" h="60" size="30" color="#fff4de" text="{$digit}">
    <param id="digit"/>
    <click>
      <if obj="chest" st="locked"/>
      <set var="$digit" value="{($digit + 1) % 10}"/> <play res="tick"/>
      <run><scaleTo tm="50" y="0.8"/> <scaleTo tm="120" y="1" ease="backOut"/></run>
    </click>
  </kind>

  <obj kn="backdrop" res="study">
    <run><set obj="speech" text="The study. He keeps the spare lens in that chest, and he can never remember a number."/> <emit name="speak"/></run>
  </obj>
  <obj kn="remark" x="255" y="330" w="250" h="440" says="Forty books about knots, and not one about owls."/>
  <obj kn="remark" x="640" y="220" w="340" h="240" says="He painted it himself. He was very particular about how many there are of everything."/>
  <obj kn="remark" x="952" y="376" w="90" h="100" says="Mostly water. I have always thought it a design fault."/>

  <obj id="lost-lens" kn="find" frame="2" item="lens" x="640" y="424" visible="0" says="The spare lens! Mind your fingerprints."/>
  <obj id="chest" res="lid" x="640" y="458" py="1" w="260" h="70">
    <st id="locked">
      <click><set obj="speech" text="Three dials: stars, boats and fish. Where have I seen those?"/> <emit name="speak"/></click>
      <timer go="open"><if test="stars == 4 and boats == 2 and fish == 3"/></timer>
    </st>
    <st id="open">
      <init>
        <play res="creak"/>
        <run>
          <scaleTo tm="500" y="0.15" ease="sineInOut"/>
          <targeted obj="lost-lens"><show/> <moveBy tm="500" y="-26" ease="backOut"/></targeted>
        </run>
      </init>
    </st>
  </obj>
  <obj id="star-dial" kn="dial" digit="stars" x="582"/>
  <obj id="boat-dial" kn="dial" digit="boats" x="640"/>
  <obj id="fish-dial" kn="dial" digit="fish" x="698"/>

  <obj id="down" kn="way" to="kitchen.xml" x="46" rot="180"/>
  <obj id="ladder" x="1170" y="290" w="110" h="580">
    <click><play res="swish"/> <goto scene="lamp-room.xml"/></click>
    <obj kn="way" to="lamp-room.xml" y="-110" rot="-90"/>
  </obj>
</scene>
