<obj id="a"><obj id="b"/><run ease="quadIn"><moveBy tm="5" x="{pointer.x}"/><jumpTo tm="1" y="2" height="3"/><bezierBy tm="1" x1="1" y="2"/><splineTo tm="2" points="1,2 {@b.atX},4"/>
<reverse><stagger gap="1"><scaleBy tm="1" s="2"/><fadeIn tm="1"/><flipX on="0"/></stagger></reverse><reverseTime><tintTo tm="1" color="#00f"/></reverseTime>
<repeat times="2"><targeted obj="b"><speed factor="2"><blink tm="1" times="2"/><shake tm="1" x="1"/></speed></targeted></repeat></run>
<run><spawn><follow obj="b" x1="0"/><repeatForever><rotateTo tm="1" angle="9" literal="1"/><animate tm="1" c2="1"/></repeatForever></spawn></run></obj>
