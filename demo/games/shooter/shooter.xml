<?xml version="1.0" encoding="UTF-8"?>
<!-- Night Patrol. It needs the systems and sections of dev.kineo.demo.shooter.Shooter. -->
<scene id="night-patrol" title="Night Patrol" w="1280" h="720" bg="#12122e">
  <res id="fleet" src="res/fleet.json"/>
  <res id="music" src="res/music.ogg"/>
  <res id="pew" src="res/pew.ogg"/>
  <res id="frost" color="#2f7fb0" w="1280" h="720"/>
  <res id="veil" color="#12122e" w="1280" h="720"/>

  <var id="score"/>
  <var id="best" persist="1"/>
  <var id="lives" value="3"/>
  <var id="round" value="1"/>
  <var id="gems"/>
  <var id="bonus" value="1"/>

  <include src="effects.xml"/>
  <include src="foes.xml"/>

  <!-- Its range is short, so the pilot has to go and meet the foes. -->
  <kind id="bullet" res="fleet#bolt" w="46" h="13" z="3" blend="add" color="#7af0e0">
    <is-bullet/>
    <has-thrust speed="1400"/>
    <run><delay tm="400"/> <fadeOut tm="110"/> <removeSelf/></run>
  </kind>

  <!-- The camera: shaking the field shakes all that is in it, and leaves the score alone. -->
  <obj id="field">
    <on name="tremor"><run><shake tm="220" x="4" y="4" seed="{random(100)}"/></run></on>
    <on name="quake"><run><shake tm="800" x="20" y="16"/></run></on>
    <obj res="sky" x="640" y="360" w="1340" h="780"/>
    <obj kn="ridge" picture="far" y="600" lap="40000"/>
    <obj kn="ridge" picture="middle" y="650" lap="16000"/>
    <obj kn="ridge" picture="near" y="710" lap="6000"/>
    <obj x="1400" blend="add" color="#b9aed8">
      <particles res="fleet#streak" rate="12" prewarm="1" life="1500" y="0..640" angle="180" speed="1..1.7" size="60..200" al="0.15..0.5"/>
    </obj>

    <!-- Only the cockpit can be hit. -->
    <obj id="ship" x="200" y="360" w="14" h="12" z="4" blend="add">
      <has-pilot/>
      <has-gun/>
      <particles res="fleet#glow" rate="240" trail="1" x="-46" life="140..300" angle="180" spread="9" speed="0.4..0.6"
                 size="38" endSize="8" color="#ffdc8f" endColor="#f04830" al="0.8" endAl="0"/>
      <obj res="fleet#ship" w="104" h="64"/>
      <on name="volley"><play res="pew" volume="0.3"/> <particles res="fleet#glow" count="1" speed="0" x="56" life="130" size="90" color="#7af0e0" endAl="0"/></on>
      <st id="flying"/>
      <st id="hit">
        <init>
          <set var="lives" add="-1"/>
          <set var="gems" value="0"/>
          <set var="bonus" value="1"/>
          <create kn="blast" parent="field" x="{@self.x}" y="{@self.y}" sx="2" sy="2"/>
          <play res="boom"/>
          <emit name="quake"/>
        </init>
        <timer tm="0"><if test="lives le 0"/> <set obj="game" st="ending"/> <run><removeSelf/></run></timer>
        <timer go="flying"><motion><blink tm="2200" times="14"/></motion></timer>
      </st>
    </obj>
  </obj>

  <include src="waves.xml"/>

  <obj text="{pad(score, 7)}" x="32" y="40" size="34" align="left" color="#fff4de"/>
  <obj res="fleet#gem" x="42" y="78" w="30" h="30"/>
  <obj text="× {bonus}" x="62" y="78" size="20" align="left" color="#93e2d0"/>
  <obj text="Best {max(best, score)}" x="640" y="34" size="17" color="#b9aed8"/>
  <obj res="fleet#ship" x="1172" y="40" w="58" h="36"/>
  <obj text="{lives}" x="1248" y="40" size="30" align="right" color="#fff4de"/>

  <obj text="R rewinds  ·  F5 saves{saved('quick') ? '  ·  F9 loads' : ''}" x="32" y="690" size="17" align="left" color="#b9aed8"/>

  <obj id="notice" x="640" y="688" size="22" al="0" color="#93e2d0">
    <on name="load-failed"><set obj="notice" text="The save could not be loaded"/> <emit name="notice"/></on>
    <on name="notice"><run><fadeIn tm="0"/> <fadeOut tm="1400" ease="expoIn"/></run></on>
  </obj>

  <obj id="game" x="640" y="360" w="1280" h="720">
    <run><play res="music" loop="1" volume="0.55" bus="music"/></run>
    <obj res="veil" al="0.55"/>
    <obj id="headline" y="-70" size="88" color="#fff4de" text="Night Patrol"/>
    <obj id="byline" y="14" size="22" color="#93e2d0" text="Arrows or WASD fly  ·  Space fires  ·  P pauses"/>
    <obj y="50" size="22" color="#93e2d0" text="Hold R to turn back time  ·  F5 saves  ·  F9 loads"/>
    <obj id="prompt" y="124" size="26" color="#ffb454" text="Press space"/>
    <key name="f9"><if test="saved('quick')"/> <load slot="quick"/></key>
    <st id="title"><key name="space" go="starting"/> <click go="starting"/></st>
    <st id="starting"><init><set obj="waves" st="opening"/></init> <timer go="playing"/></st>
    <st id="playing">
      <init visible="0"/>
      <key name="f5"><if test="@rewinding.visible == 0"/> <save slot="quick"/></key>
    </st>
    <st id="ending">
      <init><set obj="waves" st="waiting"/></init>
      <timer tm="1200" go="over"/>
    </st>
    <st id="over">
      <init visible="1" al="0">
        <set obj="headline" text="Game over"/>
        <set obj="byline" text="{score gt best ? 'A new best:' : 'You scored'} {score}, in round {round}"/>
        <set obj="prompt" text="Press enter to fly again"/>
        <set var="best" value="{max(best, score)}"/>
        <run><fadeIn tm="500"/></run>
      </init>
      <key name="enter"><emit name="restart"/></key>
      <click><emit name="restart"/></click>
    </st>
  </obj>

  <obj id="pause" kn="pause-button" scene="pause.xml" y="96">
    <key name="p"><goto scene="pause.xml" over="1" reset="1"/></key>
  </obj>

  <!-- Rewind.java shows this while time runs backwards. -->
  <obj id="rewinding" x="640" y="360" visible="0">
    <obj res="frost" al="0.22" blend="add"/>
    <obj y="-260" size="34" color="#fff4de" text="« Rewinding"/>
  </obj>
</scene>
