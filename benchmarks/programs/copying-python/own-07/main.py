lst=[]
going=True
while going:
    inp=input()
    if inp=="END":
        going=False
    else:
        words=inp.split()
        ok=True
        if len(words)!=4:
            ok=False
        else:
            for ch in words[2]+words[3]:
                if ch not in "0123456789":
                    ok=False
        if ok==False:
            print("Invalid line")
        elif words[0]==words[1]:
            print("A team cannot play itself")
        else:
            #do it once for each side
            for k in range(2):
                me=int(words[2+k])
                you=int(words[3-k])
                where=-1
                for i in range(len(lst)):
                    if lst[i][0]==words[k]:
                        where=i
                if where==-1:
                    lst.append([words[k],0,0,0,0,0,0])
                    where=len(lst)-1
                lst[where][4]+=me
                lst[where][5]+=you
                if me>you:
                    lst[where][1]+=1
                    lst[where][6]+=3
                elif me==you:
                    lst[where][2]+=1
                    lst[where][6]+=1
                else:
                    lst[where][3]+=1
#sorting
for i in range(len(lst)):
    for j in range(i+1,len(lst)):
        d1=lst[i][4]-lst[i][5]
        d2=lst[j][4]-lst[j][5]
        swap=False
        if lst[j][6]>lst[i][6]:
            swap=True
        elif lst[j][6]==lst[i][6]:
            if d2>d1:
                swap=True
            elif d2==d1 and lst[j][0]<lst[i][0]:
                swap=True
        if swap:
            temp=lst[i]
            lst[i]=lst[j]
            lst[j]=temp
if len(lst)==0:
    print("No matches played")
else:
    print("LEAGUE TABLE")
    tot=0
    b=0
    for i in range(len(lst)):
        print(i+1,". ",lst[i][0]," W",lst[i][1]," D",lst[i][2]," L",lst[i][3]," ",lst[i][4],":",lst[i][5]," ",lst[i][6]," pts",sep="")
        tot+=lst[i][4]
        if lst[i][4]>lst[b][4]:
            b=i
    print("Total goals:",tot)
    print("Best attack:",lst[b][0])
    print("Champion:",lst[0][0])
