<?xml version="1.0" encoding="UTF-8"?>
<!-- What every level has: the controls, and a kind for each class of object in the maps. -->
<scene>
  <control id="steer" less="left a" more="right d" pad="leftx -dpleft dpright"/>
  <control id="jump" keys="space up w" pad="a"/>

  <res id="hero" src="res/hero.png" cols="12"/>
  <res id="crab" src="res/crab.png" cols="4"/>
  <res id="gull" src="res/gull.png" cols="8"/>
  <res id="coin" src="res/coin.png" cols="8"/>
  <res id="lantern" src="res/lantern.png" cols="2"/>
  <res id="beacon" src="res/beacon.png" cols="2"/>
  <res id="music" src="res/music.ogg"/>
  <res id="jump" src="res/jump.ogg"/>
  <res id="stomp" src="res/stomp.ogg"/>
  <res id="ouch" src="res/ouch.ogg"/>
  <res id="clink" src="res/coin.ogg"/>
  <res id="strike" src="res/strike.ogg"/>
  <res id="fanfare" src="res/fanfare.ogg"/>

  <var id="coins" shared="1"/>
  <var id="falls" shared="1"/>
  <var id="arriving" shared="1"/>
  <var id="homeX"/>
  <var id="homeY"/>
  <var id="free" value="1"/>

  <!-- It speeds up and brakes by 0.035 a tick. Letting go of the jump triples gravity on the way up, so a tap is a low hop. -->
  <kind id="hero" w="26" h="50" py="1" tags="hero">
    <var id="facesLeft"/>
    <body vx="{@self.vx + max(-0.035, min(0.035, 0.36 * free * control('steer') - @self.vx))}"
          gravity="{@self.vy ge 0 ? 0.0036 : control('jump') ? 0.0026 : 0.008}" maxVy="1.1"/>
    <run><set var="homeX" value="{@self.x}"/><set var="homeY" value="{@self.y}"/></run>
    <key control="steer"><set var="facesLeft" value="{control('steer') lt 0}"/></key>

    <!-- A press is remembered for 120 ms, so one that comes just before a landing still jumps. -->
    <obj id="wish">
      <key control="jump" go="fresh"><if test="free"/></key>
      <st id="none"/>
      <st id="fresh"><timer tm="120" go="none"/></st>
    </obj>

    <st id="ground">
      <timer go="jump"><if obj="self/wish" st="fresh"/></timer>
      <timer go="ledge"><if test="not @self.onFloor"/></timer>
    </st>
    <!-- For 90 ms after running off a ledge, it can still jump. -->
    <st id="ledge">
      <timer go="jump"><if obj="self/wish" st="fresh"/></timer>
      <timer go="ground"><if test="@self.onFloor"/></timer>
      <timer tm="90" go="air"/>
    </st>
    <st id="jump">
      <init vy="-0.95">
        <set obj="self/wish" st="none"/>
        <play res="jump"/>
        <set obj="self/look" sx="0.78" sy="1.2"/>
        <particles res="puff" count="5" life="300" speed="0.03..0.08" angle="-90" spread="170" size="9" endSize="2" al="0.6" endAl="0" trail="1"/>
      </init>
      <timer go="air"/>
    </st>
    <st id="air">
      <init><run><targeted obj="self/look"><scaleTo tm="220" s="1"/></targeted></run></init>
      <timer go="ground">
        <if test="@self.onFloor and @self.vy ge 0"/>
        <set obj="self/look" sx="1.22" sy="0.8"/>
        <run><targeted obj="self/look"><scaleTo tm="160" s="1" ease="quadOut"/></targeted></run>
        <particles res="puff" count="7" life="320" speed="0.04..0.11" angle="-90" spread="180" size="10" endSize="2" al="0.6" endAl="0" trail="1"/>
      </timer>
    </st>
    <st id="hurt">
      <init vx="0" vy="0">
        <set var="free" value="0"/>
        <set var="falls" add="1"/>
        <set obj="self/look" visible="0"/>
        <play res="ouch"/>
        <particles res="spark" count="26" y="-25" life="500..800" speed="0.15..0.4" brake="1" size="22" endSize="4" color="#ffb454" trail="1"/>
        <run><targeted obj="world"><shake tm="260" x="7" y="5"/></targeted></run>
      </init>
      <timer tm="750" go="air">
        <set obj="self" x="{homeX}" y="{homeY - 30}" vy="0"/>
        <set obj="self/look" visible="1" sx="0" sy="0"/>
        <set var="free" value="1"/>
      </timer>
    </st>

    <touch tag="foe" go="air">
      <if test="free and @self.vy gt 0 and @self.y lt @other.y - 6"/>
      <if obj="other" st="alive"/>
      <set obj="other" st="beaten"/>
      <set obj="self" vy="-0.85"/>
    </touch>
    <touch tag="foe" go="hurt"><if test="free"/><if obj="other" st="alive"/></touch>
    <touch tag="hazard" go="hurt"><if test="free"/></touch>

    <!-- The picture is a child, so that squashing it leaves the body's box alone. -->
    <obj id="look" res="hero" w="72" h="72" py="1" y="1" flipX="{facesLeft}">
      <obj res="glow" x="{facesLeft ? -18 : 18}" y="-17" w="110" h="110" color="#ffb454" al="0.55" blend="add"/>
      <st id="standing">
        <draw c1="0" c2="1" fps="2"/>
        <timer go="running"><if test="@self.vx != 0"/></timer>
        <timer go="rising"><if test="not @self.onFloor"/></timer>
      </st>
      <st id="running">
        <draw c1="4" c2="11" fps="18"/>
        <timer go="standing"><if test="@self.vx == 0"/></timer>
        <timer go="rising"><if test="not @self.onFloor"/></timer>
      </st>
      <st id="rising"><draw c1="2"/><timer go="falling"><if test="@self.vy ge 0"/></timer></st>
      <st id="falling">
        <draw c1="3"/>
        <timer go="rising"><if test="@self.vy lt 0"/></timer>
        <timer go="standing"><if test="@self.onFloor and @self.vy ge 0"/></timer>
      </st>
    </obj>
  </kind>

  <kind id="foe" tags="foe">
    <st id="alive"/>
    <st id="beaten">
      <init>
        <play res="stomp"/>
        <particles res="puff" count="12" y="-14" life="400" speed="0.1..0.25" brake="1" size="14" endSize="2" color="#fff4de" trail="1"/>
        <run><spawn><scaleTo tm="120" x="1.3" y="0.25"/><fadeOut tm="400"/></spawn><removeSelf/></run>
      </init>
    </st>
  </kind>

  <!-- It turns at a wall, and where the ground ahead is not level turf, which is the tiles 1 to 4. -->
  <kind id="crab" kn="foe" w="40" h="28" py="1">
    <var id="way" value="-1"/>
    <body gravity="0.003" vx="{0.07 * way}"/>
    <obj id="look" res="crab" w="64" h="44" py="1" y="1"><st id="walking"><draw c1="0" c2="3" fps="10"/></st></obj>
    <obj id="mind">
      <st id="looking">
        <timer tm="100" go="looking">
          <if test="@self.onWall or abs(tile('level/ground', @self.x + 24 * way, @self.y + 8) - 2.5) gt 2"/>
          <set var="way" value="{-way}"/>
        </timer>
      </st>
    </obj>
  </kind>

  <kind id="gull" kn="foe" w="44" h="24" py="1">
    <run><repeatForever><moveBy tm="1500" y="70" ease="sineInOut"/><moveBy tm="1500" y="-70" ease="sineInOut"/></repeatForever></run>
    <obj id="look" res="gull" w="76" h="76" y="-14" flipX="1"><st id="flying"><draw c1="0" c2="7" fps="12"/></st></obj>
  </kind>

  <kind id="hazard" tags="hazard"/>
  <kind id="wall"><solid/></kind>
  <kind id="urchin" w="30" h="22" py="1" tags="hazard"><obj res="urchin" w="52" h="40" py="1"/></kind>

  <kind id="raft" px="0" py="0">
    <param id="dx" value="0"/>
    <param id="dy" value="0"/>
    <solid oneWay="1"/>
    <obj res="raft" x="72" y="19" w="148" h="40"/>
    <run>
      <repeatForever>
        <delay tm="500"/><moveBy tm="2200" x="$dx" y="$dy" ease="sineInOut"/>
        <delay tm="500"/><moveBy tm="2200" x="{-$dx}" y="{-$dy}" ease="sineInOut"/>
      </repeatForever>
    </run>
  </kind>

  <kind id="coin" res="coin" w="36" h="36">
    <st id="turning">
      <draw c1="0" c2="7" fps="10"/>
      <touch tag="hero">
        <if test="free"/>
        <set var="coins" add="1"/>
        <play res="clink"/>
        <particles res="spark" count="8" life="420" speed="0.08..0.2" brake="1" size="18" endSize="3" color="#ffdc8f" blend="add" trail="1"/>
        <run><removeSelf/></run>
      </touch>
    </st>
  </kind>

  <kind id="flame" res="glow" color="#ffb454" blend="add" al="0">
    <st id="out"/>
    <st id="lit">
      <init><run><fadeTo tm="300" al="0.9"/></run></init>
      <particles res="spark" rate="7" life="900..1500" speed="0.02..0.06" angle="-90" spread="120" size="12" endSize="2" blend="add"/>
    </st>
  </kind>

  <!-- A checkpoint. Its box is far higher than its post, so that no jump clears it. -->
  <kind id="lantern" w="48" h="400" py="1">
    <obj id="post" res="lantern" w="48" h="108" py="1" y="1">
      <st id="dark"/>
      <st id="lit"><draw c1="1"/></st>
    </obj>
    <obj id="flame" kn="flame" y="-82" w="190" h="190"/>
    <touch tag="hero">
      <if test="free"/>
      <if obj="self/post" st="dark"/>
      <set var="homeX" value="{@self.x}"/>
      <set var="homeY" value="{@self.y}"/>
      <set obj="self/post" st="lit"/>
      <set obj="self/flame" st="lit"/>
      <play res="strike"/>
    </touch>
  </kind>

  <kind id="beacon" res="beacon" w="120" h="240" py="1">
    <obj id="flame" kn="flame" y="-192" w="520" h="520"/>
    <st id="dark"><touch tag="hero" go="lit"><if test="free"/></touch></st>
    <st id="lit">
      <draw c1="1"/>
      <init>
        <set var="free" value="0"/>
        <set obj="self/flame" st="lit"/>
        <play res="fanfare"/>
        <particles res="spark" count="70" y="-192" life="900..1500" speed="0.15..0.45" gravity="0.0004" size="24" endSize="4" color="#ffdc8f" blend="add"/>
      </init>
      <timer tm="1400"><emit name="lit"/></timer>
    </st>
  </kind>

  <!-- What stands over a level: the count of coins, its name, and a fade from one level to the next. -->
  <kind id="hud">
    <param id="name"/>
    <param id="next"/>
    <on name="scene-entered"><music res="music" fade="1000"/></on>
    <obj res="coin" x="46" y="44" w="48" h="48"/>
    <obj text="{coins}" x="76" y="44" size="30" align="left" color="#fff4de"/>
    <obj text="$name" x="1204" y="44" size="24" align="right" color="#fff4de"/>
    <obj id="curtain" res="curtain" px="0" py="0" w="1280" h="720" al="{arriving}">
      <run><fadeOut tm="500"/></run>
      <on name="lit"><run><fadeIn tm="400"/><set var="arriving" value="1"/><goto scene="$next" reset="1"/></run></on>
    </obj>
  </kind>
  <res id="curtain" color="#12122e" w="1" h="1"/>
</scene>
