<?xml version="1.0" encoding="UTF-8"?>
<!-- What the ship meets. All of it grows stronger and faster with the variable round. -->
<scene>
  <res id="pop" src="res/pop.ogg"/>
  <res id="boom" src="res/boom.ogg"/>
  <res id="zap" src="res/zap.ogg"/>
  <res id="gem-sound" src="res/gem.ogg"/>

  <!-- Its box is smaller than its picture, so that a graze is a miss. -->
  <kind id="orb" w="12" h="12" z="8">
    <is-hazard/>
    <has-thrust speed="{210 + 45 * round}"/>
    <obj w="40" h="40"><st id="beating"><draw res="fleet#orb"/></st></obj>
  </kind>

  <kind id="aimed-orb" kn="orb"><aim-at-ship/></kind>

  <kind id="gem" w="40" h="40" z="1">
    <is-loot/>
    <st id="adrift">
      <draw res="fleet#gem"/>
      <init><run><moveBy tm="7000" x="-1400"/> <removeSelf/></run></init>
    </st>
    <st id="taken">
      <init>
        <set var="gems" add="1"/>
        <set var="bonus" value="{min(9, 1 + floor(gems / 8))}"/>
        <set var="score" add="{10 * bonus}"/>
        <play res="gem-sound" volume="0.5"/>
        <particles res="fleet#glow" count="14" life="250..500" speed="0.1..0.3" brake="1" size="22" endSize="0" color="#93e2d0" blend="add"/>
        <run><removeSelf/></run>
      </init>
    </st>
  </kind>

  <kind id="foe" x="1360" z="2">
    <param id="strength"/>
    <param id="worth"/>
    <param id="bang" value="1"/>
    <is-hazard/>
    <has-hull strength="{$strength * (1 + round) / 2}"/>
    <st id="flying"/>
    <st id="wrecked">
      <init>
        <set var="score" add="{$worth * bonus}"/>
        <create kn="blast" parent="field" x="{@self.x}" y="{@self.y}" sx="$bang" sy="$bang"/>
        <create kn="points" parent="field" x="{@self.x}" y="{@self.y - 30}" text="{$worth * bonus}"/>
        <create kn="gem" parent="field" x="{@self.x}" y="{@self.y}"/>
        <play res="pop" volume="{0.5 * $bang}"/>
        <emit name="tremor"/>
        <run><removeSelf/></run>
      </init>
    </st>
  </kind>

  <kind id="dart" kn="foe" res="fleet#dart" w="64" h="52" rot="180" strength="4" worth="100">
    <has-heading/>
    <particles res="fleet#glow" rate="70" trail="1" x="-22" life="380" speed="0.02" size="26" endSize="4" color="#ff4f7b" endAl="0" blend="add"/>
  </kind>

  <!-- Down the screen in an S, or with way="-1" up it. -->
  <kind id="swooper" kn="dart">
    <param id="way" value="1"/>
    <run>
      <splineBy tm="5200" points="-330,0 -600,{140 * $way} -480,{380 * $way} -800,{470 * $way} -1130,{250 * $way} -1460,{200 * $way}"/>
      <removeSelf/>
    </run>
  </kind>

  <!-- Loops the loop, and takes a shot on the way. -->
  <kind id="looper" kn="dart">
    <param id="way" value="1"/>
    <run>
      <splineBy tm="5600" points="-300,0 -580,0 -740,{150 * $way} -560,{290 * $way} -420,{140 * $way} -700,{30 * $way} -1080,{120 * $way} -1460,{260 * $way}"/>
      <removeSelf/>
    </run>
    <run><delay tm="1500"/> <create kn="aimed-orb" parent="field" x="{@self.x}" y="{@self.y}"/></run>
  </kind>

  <!-- Drifts in, and bursts into a ring of orbs unless it is shot first. -->
  <kind id="mine" kn="foe" res="fleet#mine" w="68" h="68" strength="14" worth="250" bang="1.2">
    <var id="angle"/>
    <run><repeatForever><rotateBy tm="3000" angle="-360"/></repeatForever></run>
    <run>
      <moveBy tm="2600" x="{-380 - random(260)}" ease="quadOut"/>
      <repeat times="3"><scaleTo tm="130" s="1.3"/> <scaleTo tm="130" s="1"/></repeat>
      <repeat times="12">
        <create kn="orb" parent="field" x="{@self.x}" y="{@self.y}" rot="{angle}"/>
        <set var="angle" add="30"/>
      </repeat>
      <create kn="blast" parent="field" x="{@self.x}" y="{@self.y}" sx="0.6" sy="0.6"/>
      <play res="zap"/>
      <removeSelf/>
    </run>
  </kind>

  <!-- Takes up station, fires three fans, and rams. -->
  <kind id="gunship" kn="foe" res="fleet#gunship" w="124" h="96" strength="45" worth="600" bang="1.7" state="arriving">
    <var id="fans"/>
    <health-bar/>
    <st id="arriving"><timer go="aiming"><move tx="1060" tm="1100" ease="cubicOut"/></timer></st>
    <st id="aiming">
      <timer tm="900" go="firing"><move dy="{(@ship.y - @self.y) / 4}" ease="sineInOut"/></timer>
    </st>
    <st id="firing">
      <init>
        <set var="fans" add="1"/>
        <create kn="aimed-orb" parent="field" x="{@self.x - 50}" y="{@self.y}" rot="-14"/>
        <create kn="aimed-orb" parent="field" x="{@self.x - 50}" y="{@self.y}"/>
        <create kn="aimed-orb" parent="field" x="{@self.x - 50}" y="{@self.y}" rot="14"/>
        <play res="zap" volume="0.6"/>
      </init>
      <timer tm="200" go="ramming"><if test="fans ge 3"/></timer>
      <timer tm="300" go="aiming"/>
    </st>
    <st id="ramming"><init><run><moveTo tm="1900" x="-120" ease="backIn"/> <removeSelf/></run></init></st>
  </kind>

  <!-- Ends each round. It goes through its attacks until it is shot down. -->
  <kind id="mothership" res="fleet#mothership" x="1500" y="360" w="270" h="250" z="2">
    <var id="angle"/>
    <is-hazard/>
    <has-hull strength="{350 + 150 * round}"/>
    <health-bar/>
    <particles res="fleet#glow" rate="2.5" x="-24" speed="0" size="120" endSize="340" color="#ff6a40" endAl="0" blend="add"/>
    <st id="arriving"><timer go="spiral"><move tx="1060" ty="360" tm="1800" ease="sineInOut"/></timer></st>
    <st id="spiral">
      <init>
        <run>
          <repeatForever>
            <repeat times="3">
              <create kn="orb" parent="field" x="{@self.x - 24}" y="{@self.y}" rot="{angle}"/>
              <set var="angle" add="123.5"/>
            </repeat>
            <play res="zap" volume="0.2"/>
            <delay tm="110"/>
          </repeatForever>
        </run>
      </init>
      <timer tm="4200" go="strafing"/>
    </st>
    <st id="strafing">
      <init>
        <run>
          <repeatForever>
            <delay tm="480"/>
            <create kn="aimed-orb" parent="field" x="{@self.x - 110}" y="{@self.y - 70}"/>
            <create kn="aimed-orb" parent="field" x="{@self.x - 110}" y="{@self.y + 70}"/>
            <play res="zap" volume="0.5"/>
          </repeatForever>
        </run>
      </init>
      <timer go="charging"><motion><splineTo tm="4500" points="1110,170 980,360 1110,550 1080,360"/></motion></timer>
    </st>
    <st id="charging">
      <timer go="arriving">
        <motion><shake tm="800" x="9" y="9"/> <moveTo tm="1100" x="330" y="{@ship.y}" ease="backIn"/></motion>
      </timer>
    </st>
    <st id="wrecked">
      <init>
        <set var="score" add="{5000 * bonus}"/>
        <run>
          <repeat times="10">
            <create kn="blast" parent="field" x="{@self.x - 110 + random(220)}" y="{@self.y - 110 + random(220)}"/>
            <create kn="gem" parent="field" x="{@self.x - 110 + random(220)}" y="{@self.y - 110 + random(220)}"/>
            <play res="pop"/>
            <emit name="tremor"/>
            <delay tm="130"/>
          </repeat>
          <create kn="blast" parent="field" x="{@self.x}" y="{@self.y}" sx="4" sy="4"/>
          <create kn="points" parent="field" x="{@self.x}" y="{@self.y}" sx="2.5" sy="2.5" text="{5000 * bonus}"/>
          <play res="boom"/>
          <emit name="quake"/>
          <emit name="round-won"/>
          <removeSelf/>
        </run>
      </init>
    </st>
  </kind>
</scene>
