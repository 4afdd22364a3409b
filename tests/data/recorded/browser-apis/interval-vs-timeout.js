setTimeout(()=>{let n=0;const id=setInterval(()=>console.log(++n),10);setTimeout(()=>{clearInterval(id);console.log('stop')},35)},100);
