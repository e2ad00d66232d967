<?xml version="1.0" encoding="UTF-8"?>
<!-- One round, a state for each wave. -->
<scene>
  <res id="fanfare" src="res/fanfare.ogg"/>

  <obj id="waves" x="640" y="200" text="Round {round}" size="54" color="#ffdc8f" al="0">
    <st id="waiting"/>
    <st id="opening">
      <init><run><fadeIn tm="300"/> <delay tm="900"/> <fadeOut tm="400"/></run></init>
      <timer tm="1600" go="swoop"/>
    </st>
    <st id="swoop">
      <init>
        <run>
          <repeat times="8"><create kn="swooper" parent="field" y="130"/> <delay tm="190"/></repeat>
          <delay tm="1400"/>
          <repeat times="8"><create kn="swooper" parent="field" y="590" way="-1"/> <delay tm="190"/></repeat>
        </run>
      </init>
      <timer tm="6000" go="loops"/>
    </st>
    <st id="loops">
      <init>
        <run>
          <repeat times="6">
            <create kn="looper" parent="field" y="90"/>
            <create kn="looper" parent="field" y="630" way="-1"/>
            <delay tm="300"/>
          </repeat>
        </run>
      </init>
      <timer tm="4500" go="mines"/>
    </st>
    <st id="mines">
      <init><run><repeat times="7"><create kn="mine" parent="field" y="{100 + random(520)}"/> <delay tm="650"/></repeat></run></init>
      <timer tm="6000" go="gunships"/>
    </st>
    <st id="gunships">
      <init>
        <create kn="gunship" parent="field" y="180"/>
        <create kn="gunship" parent="field" y="540"/>
        <run><delay tm="2200"/> <repeat times="10"><create kn="swooper" parent="field" y="150"/> <delay tm="190"/></repeat></run>
      </init>
      <timer tm="6000" go="pincer"/>
    </st>
    <st id="pincer">
      <init>
        <run>
          <repeat times="10">
            <create kn="swooper" parent="field" y="110"/>
            <create kn="swooper" parent="field" y="610" way="-1"/>
            <delay tm="200"/>
          </repeat>
        </run>
      </init>
      <timer tm="4000" go="everything"/>
    </st>
    <st id="everything">
      <init>
        <run>
          <repeat times="3">
            <create kn="gunship" parent="field" y="{140 + random(440)}"/>
            <repeat times="4"><create kn="looper" parent="field" y="{80 + random(260)}"/> <delay tm="400"/></repeat>
            <create kn="mine" parent="field" y="{400 + random(220)}"/>
            <delay tm="600"/>
          </repeat>
        </run>
      </init>
      <timer tm="10000" go="mothership"/>
    </st>
    <st id="mothership">
      <init><create kn="mothership" parent="field"/></init>
      <on name="round-won" go="won"/>
    </st>
    <st id="won">
      <timer tm="2200" go="opening">
        <if test="lives gt 0"/>
        <set var="round" add="1"/>
        <set var="lives" value="{min(5, lives + 1)}"/>
        <play res="fanfare"/>
      </timer>
    </st>
  </obj>
</scene>
