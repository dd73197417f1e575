package sims

import (
	"errors"

	"github.com/cloudwego/eino/components/tool"
	"github.com/cloudwego/eino/components/tool/utils"
)

func (s *Service) Tools() ([]tool.BaseTool, error) {
	usage, err1 := utils.InferTool("fleet_usage", "Report each card's data this month, its device and its last network. Call it first.", s.Usage)
	topUp, err2 := utils.InferTool("top_up", "Buy extra data for one card, charged to the company account.", s.TopUp)
	suspend, err3 := utils.InferTool("suspend_sim", "Cut a card off from the network, taking its device offline.", s.Suspend)
	return []tool.BaseTool{usage, topUp, suspend}, errors.Join(err1, err2, err3)
}
