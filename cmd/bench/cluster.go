package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

const clusterNodes = 3

// These have no target. All five processes and the load share this machine's cores and its disk.
var (
	clusterBallsGoal = goal{row: 10, work: "Row 1's balls, at two sites on three NATS nodes", baseline: "at one site with a data folder", unit: perSecond}
	clusterReachGoal = goal{row: 10, work: "From a ball at one of them to the last of 5,000 spectators at the other", baseline: "at that one site", unit: milliseconds}
)

// bareNode is one NATS server of a cluster on loopback. It syncs every write, as the manual has it.
type bareNode struct {
	Dir    string `arg:""`
	Number int    `arg:""`
	Ports  []int  `arg:"" help:"Each node's port for clients, and then each one's for its peers."`
}

func (cmd bareNode) Run(ctx context.Context) error {
	var peers []string
	for _, port := range cmd.Ports[clusterNodes:] {
		peers = append(peers, fmt.Sprint("nats://127.0.0.1:", port))
	}
	node, err := server.NewServer(&server.Options{
		ServerName: fmt.Sprint("n", cmd.Number), Host: "127.0.0.1", Port: cmd.Ports[cmd.Number], NoSigs: true, MaxPayload: 8 << 20,
		JetStream: true, StoreDir: cmd.Dir, SyncAlways: true, Routes: server.RoutesFromStr(strings.Join(peers, ",")),
		Cluster: server.ClusterOpts{Name: "bench", Host: "127.0.0.1", Port: cmd.Ports[clusterNodes+cmd.Number]},
	})
	if err != nil {
		return err
	}
	node.Start()
	if !node.ReadyForConnections(time.Minute) {
		return errors.New("the node did not start")
	}
	fmt.Println(bareReady + node.ClientURL())
	<-ctx.Done()
	return nil
}

func freePorts(ctx context.Context, count int) (ports []string, err error) {
	for range count {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer func() { _ = listener.Close() }()
		_, port, _ := net.SplitHostPort(listener.Addr().String())
		ports = append(ports, port)
	}
	return ports, nil
}

func (b *bench) cluster(ctx context.Context, results *table) error {
	return b.eachRound(ctx, func() error {
		balls, reach, err := b.twoSites(ctx)
		if err != nil {
			return err
		}
		site, err := b.serve(ctx, b.folder())
		if err != nil {
			return err
		}
		aloneBalls, aloneReach, err := b.ballsAndReach(ctx, site, site)
		if site.stop(&err); err == nil {
			results.add(clusterBallsGoal, balls, aloneBalls)
			results.add(clusterReachGoal, reach, aloneReach)
		}
		return err
	})
}

func (b *bench) twoSites(ctx context.Context) (balls, reach figure, err error) {
	ports, err := freePorts(ctx, 2*clusterNodes)
	if err != nil {
		return balls, reach, err
	}
	var urls []string
	for number := range clusterNodes {
		node, failure := b.bare(ctx, append([]string{"node", b.folder(), fmt.Sprint(number)}, ports...)...)
		if failure != nil {
			return balls, reach, failure
		}
		defer node.stop(&err)
		urls = append(urls, node.said)
	}
	var sites [2]*process
	for i := range sites {
		if sites[i], err = b.serve(ctx, b.folder(), "--nats-url", strings.Join(urls, ",")); err != nil {
			return balls, reach, err
		}
		defer sites[i].stop(&err)
	}
	return b.ballsAndReach(ctx, sites[0], sites[1])
}

func (b *bench) ballsAndReach(ctx context.Context, one, other *process) (balls, reach figure, err error) {
	if balls, _, err = b.crowdOfScorers(ctx, one, other); err != nil {
		return balls, reach, err
	}
	waited, _, _, err := b.watchLane(ctx, one, other)
	if err != nil {
		return balls, reach, err
	}
	return balls, waited.typical(), nil
}
