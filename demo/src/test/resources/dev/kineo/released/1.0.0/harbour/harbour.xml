<?xml version="1.0" encoding="UTF-8"?>
<!-- Light both lanterns, and the door opens for the keeper. Java adds the gulls and the sea-swell section. -->
<scene title="Harbour" w="1280" h="720" bg="#12122e">
  <res id="keeper" src="res/keeper.png" cols="9"/>
  <res id="lantern" src="res/lantern.png" cols="2"/>
  <res id="horn" src="res/horn.png" cols="2"/>
  <res id="surf" src="res/surf.ogg"/>
  <res id="foghorn" src="res/foghorn.ogg"/>
  <res id="strike" src="res/strike.ogg"/>
  <res id="creak" src="res/creak.ogg"/>
  <res id="fanfare" src="res/fanfare.ogg"/>

  <kind id="lantern" w="80" h="190" y="514">
    <st id="dark">
      <init><run><targeted obj="self/light"><fadeOut tm="200"/></targeted></run></init>
      <draw res="lantern" c1="0"/>
      <click go="lit"><play res="strike"/></click>
    </st>
    <st id="lit">
      <init><run><targeted obj="self/light"><fadeIn tm="400"/></targeted></run></init>
      <draw res="lantern" c1="1"/>
      <click go="dark"/>
    </st>
    <obj id="light" al="0">
      <obj res="glow" y="-58" w="300" h="300" color="#ffa040" al="0.8" blend="add"/>
      <obj res="glow" y="100" w="340" h="70" color="#ffa040" al="0.5" blend="add"/>
    </obj>
  </kind>

  <obj res="dusk" x="640" y="360" w="1280" h="720">
    <run><play res="surf" loop="1"/></run>
  </obj>
  <obj text="Kineo" size="64" align="left" x="60" y="78" color="#fff4de"/>
  <obj id="caption" size="22" align="left" x="64" y="134" color="#ffdc8f">
    <st id="ask">
      <draw text="Light both lanterns, and the door will open."/>
      <timer go="done"><if obj="door" st="open"/></timer>
    </st>
    <st id="done">
      <draw text="Home for the night. Now try the horn."/>
      <timer go="ask"><if obj="door" st="shut"/></timer>
    </st>
  </obj>

  <!-- The swell and the moves add up. -->
  <obj id="sloop" res="boat" x="690" y="520" py="0.88" w="84" h="84" color="#e8b8c8">
    <sea-swell/>
    <run>
      <repeatForever>
        <moveBy tm="16000" x="150" ease="sineInOut"/> <scaleTo tm="700" x="-1" ease="sineInOut"/>
        <moveBy tm="16000" x="-150" ease="sineInOut"/> <scaleTo tm="700" x="1" ease="sineInOut"/>
      </repeatForever>
    </run>
  </obj>
  <obj id="dinghy" res="boat" x="270" y="474" py="0.88" w="42" h="42" color="#c088b0">
    <sea-swell height="1.5" roll="6" period="2400"/>
  </obj>

  <obj id="horn" x="130" y="545" w="90" h="130">
    <st id="wait">
      <draw res="horn" c1="0"/>
      <click go="run"/>
    </st>
    <st id="run">
      <init><play res="foghorn"/> <emit name="horn"/> <run><shake tm="1200" x="2" y="0"/></run></init>
      <draw res="horn" c1="1"/>
      <timer go="wait" tm="3000"/>
    </st>
  </obj>
  <obj id="west" kn="lantern" x="400"/>
  <obj id="east" kn="lantern" x="860"/>

  <obj id="door" res="door" x="1041" y="612" px="1" py="1" w="62" h="104">
    <st id="shut">
      <init><run><scaleTo tm="400" x="1" ease="bounceOut"/></run></init>
      <timer go="open"><if obj="west" st="lit"/> <if obj="east" st="lit"/></timer>
    </st>
    <st id="open">
      <init><play res="creak"/> <run><scaleTo tm="700" x="0.14" ease="sineInOut"/></run></init>
      <timer go="shut"><if obj="west" st="dark"/></timer>
      <timer go="shut"><if obj="east" st="dark"/></timer>
    </st>
  </obj>

  <obj id="keeper" w="78" h="104" py="0.95">
    <st id="arriving">
      <init x="200" y="622" z="0" sx="1" sy="1" al="0" flipX="0"/>
      <draw res="keeper" c1="0" c2="7" fps="14"/>
      <timer go="waiting"><alpha ta="1" tm="900"/> <move tx="770" v="0.11" br="1"/></timer>
    </st>
    <st id="waiting">
      <draw res="keeper" c1="8"/>
      <timer go="entering"><if obj="door" st="open"/></timer>
    </st>
    <st id="entering">
      <draw res="keeper" c1="0" c2="7" fps="18"/>
      <timer go="home">
        <motion br="1"><moveTo tm="1600" x="1004" y="613"/> <fadeOut tm="300"/></motion>
      </timer>
    </st>
    <st id="home">
      <init x="952" y="229" z="1" sx="0.6" sy="0.6" flipX="1"><play res="fanfare"/> <run><fadeIn tm="500"/></run></init>
      <draw res="keeper" c1="8"/>
      <timer go="arriving"><if obj="door" st="shut"/></timer>
    </st>
  </obj>

  <obj id="lamp" x="1010" y="197" al="0">
    <st id="off">
      <init><run><fadeOut tm="400"/></run></init>
      <timer go="on"><if obj="keeper" st="home"/></timer>
    </st>
    <st id="on">
      <init>
        <run><fadeIn tm="400"/></run>
        <run>
          <targeted obj="beam">
            <scaleTo tm="0" x="-1"/>
            <repeatForever><delay tm="2400"/> <scaleTo tm="1600" x="1" ease="sineInOut"/> <scaleTo tm="1600" x="-1" ease="sineInOut"/></repeatForever>
          </targeted>
        </run>
      </init>
      <timer go="off"><if obj="keeper" st="home" not="1"/></timer>
    </st>
    <obj id="beam" res="beam" px="0" w="1100" h="260" blend="add"/>
    <obj res="glow" w="380" h="380" color="#ffb454" blend="add"/>
    <obj res="glow" w="110" h="110" blend="add"/>
  </obj>
</scene>
